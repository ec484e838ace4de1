-- error-line: 6
-- stderr: GADTSyntax
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T where { T :: T }

main :: IO ()
main = return ()
