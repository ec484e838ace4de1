-- error-line: 6
-- stderr: TupleSections
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = (, 1)

main :: IO ()
main = return ()
