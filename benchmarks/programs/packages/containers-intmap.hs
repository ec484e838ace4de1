-- args: 300000 100 100000
-- Stresses building, searching, merging and folding IntMap and IntSet, at each size that follows the total number of elements.
module Main (main) where

import qualified Data.IntMap.Strict as M
import qualified Data.IntSet as S
import Data.List
import System.Environment (getArgs)

numbers :: Int -> Int -> [Int]
numbers size = take size . map (\x -> x `quot` 65536 `rem` (4 * size)) . tail . iterate' next
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656
{-# NOINLINE numbers #-}

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum [M.findWithDefault 0 k counts | k <- ys]
  , M.size (foldl' (flip M.delete) counts ys)
  , M.foldl' (+) 0 (M.unionWith (+) counts (M.fromList (zip ys xs)))
  , sum [k * v | (k, v) <- M.toList (M.filter even (M.map (+ seed) counts))]
  , S.size (S.intersection set (S.fromList ys))
  , sum (unfoldr S.minView set)
  ]
  where
    xs = numbers size seed
    ys = numbers size (-seed)
    counts = foldl' (\m k -> M.insertWith (+) k 1 m) M.empty xs
    set = foldl' (flip S.insert) S.empty xs

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
