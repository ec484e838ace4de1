-- error-line: 6
-- stderr: MagicHash
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f x# = x#

main :: IO ()
main = return ()
