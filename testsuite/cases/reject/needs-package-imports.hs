-- error-line: 6
-- stderr: PackageImports
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

import "base" Data.List

main :: IO ()
main = return ()
