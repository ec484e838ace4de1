-- error-line: 6
-- stderr: NumericUnderscores
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = 1_000

main :: IO ()
main = return ()
