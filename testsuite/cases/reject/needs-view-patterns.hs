-- error-line: 6
-- stderr: ViewPatterns
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f (not -> x) = x

main :: IO ()
main = return ()
