{-# LANGUAGE ImportQualifiedPost, PackageImports, QualifiedDo #-}
module Main (main) where

import Counted qualified
import "base" Data.Maybe (fromMaybe)

main :: IO ()
main = print $ Counted.do
  (a, b) <- (1, ('a', Just 'b'))
  (10, ())
  Just c <- (100, b)
  (0, [a, c, fromMaybe 'z' Nothing])
