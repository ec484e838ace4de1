-- error-line: 6
-- stderr: ImplicitParams
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = ?size

main :: IO ()
main = return ()
