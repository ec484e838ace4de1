-- args: 400000 100 200000
-- Inserts into, looks up in, combines and empties hash maps and sets, at each size that follows the total number of elements.
module Main (main) where

import qualified Data.HashMap.Strict as Map
import qualified Data.HashSet as Set
import Data.List (foldl')
import System.Environment (getArgs)

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum [Map.lookupDefault 0 (key + offset) inserted | key <- keys, offset <- [0, 1]]
  , sum (Map.unionWith (+) inserted (Map.filter even (Map.map (+ 1) inserted)))
  , Map.size (foldl' (flip Map.delete) inserted (drop 5 keys))
  , maximum (Map.fromListWith (+) [(show (key `mod` 1000), 1) | key <- keys])
  , Set.size (Set.fromList [(key `mod` 300, key `mod` 317) | key <- keys])
  ]
  where
    keys = [(i + seed) * 7919 `mod` 1000003 | i <- [1 .. size]]
    inserted = foldl' (\entries key -> Map.insertWith (+) key seed entries) Map.empty keys

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
