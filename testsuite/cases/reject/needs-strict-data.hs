-- error-line: 6
-- stderr: StrictData
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T = T ~Int

main :: IO ()
main = return ()
