-- error-line: 6
-- stderr: TypeOperators
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

type a + b = Either a b

main :: IO ()
main = return ()
