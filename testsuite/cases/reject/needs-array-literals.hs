-- error-line: 6
-- stderr: ArrayLiterals
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f x = [# x, x #]

main :: IO ()
main = return ()
