-- args: 400000 100 100000
-- Stresses sorting, grouping, and numbers as text, at each size that follows the total number of elements.
module Main (main) where

import Data.List
import Data.Ord (comparing)
import System.Environment (getArgs)

numbers :: Int -> Int -> [Int]
numbers size = take size . map (\x -> x `quot` 65536 `rem` (4 * size)) . tail . iterate' next
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656
{-# NOINLINE numbers #-}

workload :: Int -> Int -> [Int]
workload size seed =
  [ length (group (sort xs))
  , fst (last (sortBy (comparing snd) (zip [0 ..] xs)))
  , sum (take 5 (sortOn negate xs))
  , sum (concatMap (map read . words) (lines (unlines [unwords (map show chunk) | chunk <- chunks xs])))
  , length (show (partition even xs))
  ]
  where
    xs = numbers size seed
    chunks = takeWhile (not . null) . unfoldr (Just . splitAt 10)

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
