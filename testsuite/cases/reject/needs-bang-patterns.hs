-- error-line: 6
-- stderr: BangPatterns
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f !x = x

main :: IO ()
main = return ()
