-- error-line: 6
-- stderr: BlockArguments
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = id do 1

main :: IO ()
main = return ()
