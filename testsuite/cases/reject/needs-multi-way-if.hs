-- error-line: 6
-- stderr: MultiWayIf
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f x = if | x -> 1

main :: IO ()
main = return ()
