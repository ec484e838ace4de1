-- | The part of the interface of maps from integers that is the same for lazy and strict values.
module Data.IntMap.Common
  ( IntMap, Key, empty, delete, lookup, (!?), (!), findWithDefault, member, notMember
  , lookupLT, lookupGT, lookupLE, lookupGE, null, size, union, unions, difference, (\\), intersection, disjoint
  , compose, mapKeys, mapKeysMonotonic, foldr, foldl, foldrWithKey, foldlWithKey, foldMapWithKey
  , foldr', foldl', foldrWithKey', foldlWithKey', elems, keys, assocs, keysSet, toList, toAscList, toDescList
  , filter, filterWithKey, restrictKeys, withoutKeys, partition, partitionWithKey, split, splitLookup, splitRoot
  , isSubmapOf, isSubmapOfBy, isProperSubmapOf, isProperSubmapOfBy, lookupMin, lookupMax, findMin, findMax
  , deleteMin, deleteMax, deleteFindMin, deleteFindMax, minView, maxView, minViewWithKey, maxViewWithKey
  ) where

import Data.Bits
import Data.Containers.Internal
import Data.IntMap.Internal
import Data.IntSet.Internal (IntSet (..), bitOf, chunkOf)
import qualified Data.IntSet.Internal as Set
import Prelude ()

keysSet :: IntMap a -> IntSet
keysSet = Set.fromDistinctAscList . keys

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys = selectKeys True
withoutKeys = selectKeys False

-- | The entries whose keys are in the set, or with False those that are not.
selectKeys :: Bool -> IntMap a -> IntSet -> IntMap a
selectKeys wanted whole (IntSet set) = go whole set
  where
    go m Nil = if wanted then Nil else m
    go (Bin p l r) chunks
      | level p < 6 = bin p (go l chunks) (go r chunks)
      | otherwise = bin p (go l (fst (split (chunkOf p) chunks))) (go r (snd (split (chunkOf p - 1) chunks)))
    go m@(Tip k _) chunks | wanted == any (\bits -> bits .&. bitOf k /= 0) (lookup (chunkOf k) chunks) = m
    go _ _ = Nil
