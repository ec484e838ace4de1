{-# LANGUAGE CPP, TypeFamilies #-}

-- | The representation of sets of integers, and all operations on them.
module Data.IntSet.Internal where

import Data.Bits
import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import Data.IntMap.Internal (IntMap, Key)
import qualified Data.IntMap.Internal as Map
import qualified Data.List as List
import qualified GHC.IsList
import Prelude ()

-- | A bitmap, evaluated and never zero, for each chunk of 64 neighbouring integers that has members.
newtype IntSet = IntSet (IntMap Word)

#define NAME "IntSet"
#define KIND "set"
#define KEY Key
#define TREE IntSet
#define OTHER IntSet
#define ENTRY Key
#define VALUE(text)
#define ORDERED
#define ORDERED_AND(constraint) constraint =>
#define EVERY(wanted)
#define ORDERED_EVERY(wanted)
#include "Collection.h"
#include "SetCommon.h"

chunkOf :: Key -> Key
chunkOf key = unsafeShiftR key 6

bitOf :: Key -> Word
bitOf key = unsafeShiftL 1 (key .&. 63)

-- | The least and the greatest member of a chunk.
lowest, highest :: Key -> Word -> Key
lowest chunk bits = unsafeShiftL chunk 6 + countTrailingZeros bits
highest chunk bits = unsafeShiftL chunk 6 + 63 - countLeadingZeros bits

unlessZero :: Word -> Maybe Word
unlessZero bits = if bits == 0 then Nothing else Just bits

bitsAt :: Key -> IntSet -> Word
bitsAt key (IntSet chunks) = Map.findWithDefault 0 (chunkOf key) chunks

empty :: IntSet
empty = IntSet Map.Nil

singleton :: Key -> IntSet
singleton key = IntSet (Map.Tip (chunkOf key) $! bitOf key)

null :: IntSet -> Bool
null (IntSet chunks) = Map.null chunks

size :: IntSet -> Int
size (IntSet chunks) = Map.foldl' (\count bits -> count + popCount bits) 0 chunks

member :: Key -> IntSet -> Bool
member key set = bitsAt key set .&. bitOf key /= 0

insert, delete :: Key -> IntSet -> IntSet
insert !key (IntSet chunks) =
  IntSet (Map.alterEntry (\old -> Just $! fromMaybe 0 old .|. bitOf key) (chunkOf key) chunks)
delete !key (IntSet chunks) =
  IntSet (Map.alterEntry (>>= \bits -> unlessZero (bits .&. complement (bitOf key))) (chunkOf key) chunks)

lookupMin, lookupMax :: IntSet -> Maybe Key
lookupMin (IntSet chunks) = uncurry lowest <$!> Map.lookupMin chunks
lookupMax (IntSet chunks) = uncurry highest <$!> Map.lookupMax chunks

deleteMin, deleteMax :: IntSet -> IntSet
deleteMin set = maybe set (`delete` set) (lookupMin set)
deleteMax set = maybe set (`delete` set) (lookupMax set)

-- | The members of a key's chunk that are less, or greater, than it.
below, above :: Key -> IntSet -> Word
below key set = bitsAt key set .&. (bitOf key - 1)
above key set = bitsAt key set .&. negate (2 * bitOf key)

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT key set@(IntSet chunks) = case below key set of
  0 -> uncurry highest <$!> Map.lookupLT (chunkOf key) chunks
  bits -> Just $! highest (chunkOf key) bits
lookupGT key set@(IntSet chunks) = case above key set of
  0 -> uncurry lowest <$!> Map.lookupGT (chunkOf key) chunks
  bits -> Just $! lowest (chunkOf key) bits
lookupLE key set = if member key set then Just key else lookupLT key set
lookupGE key set = if member key set then Just key else lookupGT key set

split :: Key -> IntSet -> (IntSet, IntSet)
split key set@(IntSet chunks) = case Map.split (chunkOf key) chunks of
  (less, more) -> strictPair (with (below key set) less) (with (above key set) more)
  where
    with bits part = IntSet (if bits == 0 then part else Map.insertEntry (chunkOf key) bits part)

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember key set = case split key set of (less, more) -> (less, member key set, more)

splitRoot :: IntSet -> [IntSet]
splitRoot (IntSet chunks) = List.map IntSet (Map.splitRoot chunks)

union, intersection, difference :: IntSet -> IntSet -> IntSet
union (IntSet m) (IntSet n) = IntSet (Map.mergeEntries (\_ x y -> Just $! x .|. y) id id m n)
intersection (IntSet m) (IntSet n) =
  IntSet (Map.mergeEntries (\_ x y -> unlessZero (x .&. y)) (const Map.Nil) (const Map.Nil) m n)
difference (IntSet m) (IntSet n) =
  IntSet (Map.mergeEntries (\_ x y -> unlessZero (x .&. complement y)) id (const Map.Nil) m n)

isSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet m) (IntSet n) = Map.allMatched (\x y -> x .&. y == x) False m n
disjoint (IntSet m) (IntSet n) = Map.allMatched (\x y -> x .&. y == 0) True m n

filter :: (Key -> Bool) -> IntSet -> IntSet
filter keep (IntSet chunks) = IntSet (Map.mapMaybeEntries (\chunk -> unlessZero . foldlBits add 0 chunk) chunks)
  where
    add bits key = if keep key then bits .|. bitOf key else bits
{-# INLINE filter #-}

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition keep set = let kept = filter keep set in strictPair kept (difference set kept)

map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f = fromList . List.map f . toList
mapMonotonic f = fromDistinctAscList . List.map f . toList

-- | A set being built: the chunk of the latest key is kept apart, so that a run of neighbours costs no search.
data Gathering = Gathering !Key !Word !IntSet

gather :: Gathering -> Key -> Gathering
gather gathering@(Gathering chunk bits set) key
  | chunkOf key == chunk = Gathering chunk (bits .|. bitOf key) set
  | otherwise = Gathering (chunkOf key) (bitOf key) (gathered gathering)
{-# INLINE gather #-}

gathered :: Gathering -> IntSet
gathered (Gathering _ 0 set) = set
gathered (Gathering chunk bits (IntSet chunks)) =
  IntSet (Map.alterEntry (\old -> Just $! fromMaybe 0 old .|. bits) chunk chunks)

fromList, fromAscList, fromDistinctAscList :: [Key] -> IntSet
fromList members = gathered (addAll gather (Gathering 0 0 empty) members)
fromAscList = fromList
fromDistinctAscList = fromList
{-# INLINE fromList #-}

foldlBits :: (b -> Key -> b) -> b -> Key -> Word -> b
foldlBits step start chunk = go start
  where
    go !total 0 = total
    go total bits = go (step total (lowest chunk bits)) (bits .&. (bits - 1))
{-# INLINE foldlBits #-}

foldrEntries, foldrStrictly :: (Key -> b -> b) -> b -> IntSet -> b
foldrEntries step end (IntSet chunks) = go 0 0 [chunks]
  where
    go !chunk !bits later
      | bits /= 0 = let !key = lowest chunk bits in step key (go chunk (bits .&. (bits - 1)) later)
      | otherwise = case later of
          Map.Bin _ l r : rest -> go 0 0 (l : r : rest)
          Map.Tip next members : rest -> go next members rest
          _ -> end
foldrStrictly step end = List.foldl' (flip step) end . toDescList
{-# INLINE foldrEntries #-}

foldlEntries, foldlStrictly :: (b -> Key -> b) -> b -> IntSet -> b
foldlEntries step start (IntSet chunks) = Map.foldlEntries within start chunks
  where
    within front _ 0 = front
    within front chunk bits = let !key = highest chunk bits in step (within front chunk (bits `xor` bitOf key)) key
foldlStrictly step start (IntSet chunks) = Map.foldlStrictly (foldlBits step) start chunks
{-# INLINE foldlStrictly #-}

instance Eq IntSet where
  IntSet m == IntSet n = go m n
    where
      go (Map.Bin p l r) (Map.Bin q front back) = p == q && go l front && go r back
      go (Map.Tip j x) (Map.Tip k y) = j == k && x == y
      go x y = Map.null x && Map.null y

-- | As the ascending lists compare.
instance Ord IntSet where
  compare (IntSet m) (IntSet n) = go (Map.toList m) (Map.toList n)
    where
      go ((j, x) : xs) ((k, y) : ys)
        | j /= k = compare j k
        | x == y = go xs ys
        | x .&. first /= 0 = if y > first || not (List.null ys) then LT else GT
        | otherwise = if x > first || not (List.null xs) then GT else LT
        where
          first = (x `xor` y) .&. negate (x `xor` y)
      go xs ys = compare (List.null ys) (List.null xs)
