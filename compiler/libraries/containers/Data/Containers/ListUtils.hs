-- | Removing duplicates from a list in O(n log n) time. The first of each stays, and the result is lazy.
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import qualified Data.IntSet as IntSet
import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord b => (a -> b) -> [a] -> [a]
nubOrdOn key = nubWith Set.member Set.insert key Set.empty

nubInt :: [Int] -> [Int]
nubInt = nubIntOn id

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn key = nubWith IntSet.member IntSet.insert key IntSet.empty

nubWith :: (k -> set -> Bool) -> (k -> set -> set) -> (a -> k) -> set -> [a] -> [a]
nubWith member insert key = go
  where
    go !_ [] = []
    go seen (x : xs) = let k = key x in if member k seen then go seen xs else x : go (insert k seen) xs
{-# INLINE nubWith #-}
