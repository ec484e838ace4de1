-- error-line: 6
-- stderr: CPP
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

#define ONE 1

main :: IO ()
main = return ()
