-- error-line: 6
-- stderr: EmptyCase
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f x = case x of {}

main :: IO ()
main = return ()
