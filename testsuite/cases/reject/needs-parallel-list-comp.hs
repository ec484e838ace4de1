-- error-line: 6
-- stderr: ParallelListComp
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = [a | a <- "a" | b <- "b"]

main :: IO ()
main = return ()
