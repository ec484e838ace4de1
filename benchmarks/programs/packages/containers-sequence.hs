-- args: 300000 100 100000
-- Stresses a sequence as a queue, a table and a rope, and graph searches, at each size that follows the total number of elements.
module Main (main) where

import Data.Graph (buildG, scc)
import Data.List
import Data.Sequence (Seq (..), (><), (|>))
import qualified Data.Sequence as Q
import System.Environment (getArgs)

numbers :: Int -> Int -> [Int]
numbers size = take size . map (\x -> x `quot` 65536 `rem` (4 * size)) . tail . iterate' next
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656
{-# NOINLINE numbers #-}

drain :: Int -> Seq Int -> Int
drain total Empty = total
drain total (x :<| rest) = (drain $! total + x) rest

workload :: Int -> Int -> [Int]
workload size seed =
  [ drain 0 (foldl' (|>) Empty xs)
  , sum [Q.index table (k `rem` size) | k <- xs]
  , sum (foldl' (\q k -> Q.update (k `rem` size) k q) table xs)
  , Q.index (foldl' (\q k -> case Q.splitAt (k `rem` size) q of (front, back) -> back >< front) table xs) 0
  , Q.index (foldl' (\q k -> Q.insertAt (k `rem` length q) k q) (pure 0) xs) 0
  , length (scc (buildG (0, size) (zip [0 ..] (map (`quot` 4) xs))))
  ]
  where
    xs = numbers size seed
    table = Q.fromList xs

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
