-- args: 1200000 10 300000
-- Builds, splits, searches and parses strict and lazy ByteStrings, at each size that follows the total number of elements.
{-# LANGUAGE OverloadedStrings #-}
module Main (main) where

import Data.ByteString.Builder
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Lazy.Char8 as L
import Data.Char (isDigit, ord)
import System.Environment (getArgs)

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum [number | Just (number, _) <- map B.readInt (B.words strict)]
  , sum (map (length . B.split ' ') (B.lines strict))
  , length (L.lines lazy)
  , B.length (B.filter isDigit strict)
  , B.foldl' (\total c -> total + ord c) 0 (B.map succ strict)
  , B.length (fst (B.breakSubstring "99 item 99" strict))
  , B.length (B.unlines (map B.reverse (B.lines strict)))
  ]
  where
    lazy = toLazyByteString (foldMap line [seed .. seed + size])
    line i = intDec (i * 7919 `mod` 100003) <> " item " <> intDec (i `mod` 977) <> char7 '\n'
    strict = L.toStrict lazy

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
