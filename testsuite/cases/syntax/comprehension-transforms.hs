{-# LANGUAGE TransformListComp #-}
module Main (main) where

import Data.List (inits)
import GHC.Exts (groupWith, sortWith, the)

main :: IO ()
main = do
  let sales = [("pear", 3), ("fig", 5), ("pear", 4), ("lime", 1 :: Int)]
  print [ (the fruit, sum count) | (fruit, count) <- sales, then group by fruit using groupWith
        , then sortWith by negate (sum count), then take 2 ]
  print [letter | letter <- "ab", then group using inits, not (null letter)]
  print [n | n <- [1, 2 :: Int], then group using inits, then group using take 2 . inits]
