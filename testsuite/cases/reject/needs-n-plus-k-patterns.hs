-- error-line: 6
-- stderr: NPlusKPatterns
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f (n + 1) = n

main :: IO ()
main = return ()
