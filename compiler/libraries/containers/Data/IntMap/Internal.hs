{-# LANGUAGE CPP, TypeFamilies #-}

-- | The representation of maps from integers, and the operations that the lazy and the strict interface have in
-- common. These are big-endian Patricia trees, after Okasaki and Gill, /Fast mergeable integer maps/.
module Data.IntMap.Internal where

import Data.Bits
import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import qualified GHC.IsList
import Prelude ()

infixl 9 !

type Key = Int

-- | A branch holds its pivot: the least key that could be on its right. The pivot's lowest set bit is the one on
-- which the two sides differ, and the bits above it are common to both; the branch on the sign has pivot zero.
-- 'Nil' is never the side of a branch.
data IntMap a
  = Bin {-# UNPACK #-} !Key !(IntMap a) !(IntMap a)
  | Tip {-# UNPACK #-} !Key a
  | Nil

#include "IntMapTypes.h"
#include "Collection.h"
#include "MapCommon.h"

-- | Whether a key lacks the bits that are common under a pivot.
outside :: Key -> Key -> Bool
outside key pivot = (key `xor` pivot) .&. (pivot `xor` negate pivot) /= 0
{-# INLINE outside #-}

-- | Grows with the range of keys under a pivot.
level :: Key -> Int
level = countTrailingZeros

-- | The pivot that separates two different keys.
pivotOf :: Key -> Key -> Key
pivotOf j k = max j k .&. unsafeShiftL (-1) (63 - countLeadingZeros (j `xor` k))

-- | Joins two trees with disjoint ranges, given a key or the pivot of each.
link :: Key -> IntMap a -> Key -> IntMap a -> IntMap a
link j m k n = if j < k then Bin (pivotOf j k) m n else Bin (pivotOf j k) n m

-- | A branch whose sides may have become empty.
bin :: Key -> IntMap a -> IntMap a -> IntMap a
bin !_ Nil r = r
bin _ l Nil = l
bin p l r = Bin p l r

empty :: IntMap a
empty = Nil

leaf :: Key -> a -> IntMap a
leaf = Tip

null :: IntMap a -> Bool
null Nil = True
null _ = False

size :: IntMap a -> Int
size = foldlStrictly (\count _ _ -> count + 1) 0

-- | The leaf at which the search for a key ends. Only there is the whole key compared.
nearest :: Key -> IntMap a -> IntMap a
nearest !key (Bin p l r) = nearest key (if key < p then l else r)
nearest _ end = end

lookup :: Key -> IntMap a -> Maybe a
lookup key m = case nearest key m of
  Tip k x | k == key -> Just x
  _ -> Nothing
{-# INLINE lookup #-}

member :: Key -> IntMap a -> Bool
member key m = maybe False (const True) (lookup key m)

(!) :: IntMap a -> Key -> a
m ! key = findWithDefault (missingKey key) key m

missingKey :: Key -> a
missingKey key = error ("IntMap.!: key " ++ show key ++ " is not an element of the map")
{-# NOINLINE missingKey #-}

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin = leafEntry . nearest minBound
lookupMax = leafEntry . nearest maxBound

leafEntry :: IntMap a -> Maybe (Key, a)
leafEntry (Tip k x) = Just (k, x)
leafEntry _ = Nothing

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT key m = if key == minBound then Nothing else lookupLE (key - 1) m
lookupGT key m = if key == maxBound then Nothing else lookupGE (key + 1) m
lookupLE !key = go Nil
  where
    go before (Bin p l r) = if key < p then go before l else go l r
    go before end = case end of
      Tip k x | k <= key -> Just (k, x)
      _ -> lookupMax before
lookupGE !key = go Nil
  where
    go after (Bin p l r) = if key < p then go r l else go after r
    go after end = case end of
      Tip k x | k >= key -> Just (k, x)
      _ -> lookupMin after

insertEntry :: Key -> a -> IntMap a -> IntMap a
insertEntry !key x m = case m of
  Bin p l r
    | outside key p -> link key (Tip key x) p m
    | key < p -> Bin p (insertEntry key x l) r
    | otherwise -> Bin p l (insertEntry key x r)
  Tip k _ | k /= key -> link key (Tip key x) k m
  _ -> Tip key x

alterEntry :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alterEntry f !key m = case m of
  Bin p l r | not (outside key p) -> if key < p then bin p (alterEntry f key l) r else bin p l (alterEntry f key r)
  Tip k x | k == key -> maybe Nil (Tip key) (f (Just x))
  _ -> maybe m (\x -> insertEntry key x m) (f Nothing)

delete :: Key -> IntMap a -> IntMap a
delete !key m = case m of
  Bin p l r | not (outside key p) -> if key < p then bin p (delete key l) r else bin p l (delete key r)
  Tip k _ | k == key -> Nil
  _ -> m

deleteMin, deleteMax :: IntMap a -> IntMap a
deleteMin (Bin p l r) = bin p (deleteMin l) r
deleteMin _ = Nil
deleteMax (Bin p l r) = bin p l (deleteMax r)
deleteMax _ = Nil

split :: Key -> IntMap a -> (IntMap a, IntMap a)
split !key m = case m of
  Bin p l r
    | key < p -> case split key l of (less, more) -> strictPair less (bin p more r)
    | otherwise -> case split key r of (less, more) -> strictPair (bin p l less) more
  Tip k _
    | k < key -> (m, Nil)
    | k > key -> (Nil, m)
  _ -> (Nil, Nil)

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup key m = case split key m of (less, more) -> (less, lookup key m, more)

splitRoot :: IntMap a -> [IntMap a]
splitRoot (Bin _ l r) = [l, r]
splitRoot m = [m | not (null m)]

-- | Takes what to do with a key that both maps have, and with the parts of each that the other lacks.
mergeEntries ::
  (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
mergeEntries combine onlyFirst onlySecond m n = case (m, n) of
  (Nil, Nil) -> Nil
  (Nil, _) -> onlySecond n
  (_, Nil) -> onlyFirst m
  (Tip j x, Tip k y) | j == k -> maybe Nil (Tip k) (combine k x y)
  (Bin p l r, Bin q front back) | p == q -> bin p (go l front) (go r back)
  (Bin p l r, _) | n `under` p -> if anchor n < p then bin p (go l n) (onlyFirst r) else bin p (onlyFirst l) (go r n)
  (_, Bin q l r) | m `under` q -> if anchor m < q then bin q (go m l) (onlySecond r) else bin q (onlySecond l) (go m r)
  _ -> case (onlyFirst m, onlySecond n) of
    (Nil, second) -> second
    (first, Nil) -> first
    (first, second) -> link (anchor m) first (anchor n) second
  where
    go l r = mergeEntries combine onlyFirst onlySecond l r
    {-# INLINE go #-}

-- | The pivot or the key at the root.
anchor :: IntMap a -> Key
anchor (Bin p _ _) = p
anchor (Tip k _) = k
anchor Nil = 0

-- | Whether a tree lies wholly on one side of a branch with the given pivot.
under :: IntMap a -> Key -> Bool
under (Bin q _ _) p = level q < level p && not (outside q p)
under m p = not (outside (anchor m) p)

union :: IntMap a -> IntMap a -> IntMap a
union = mergeEntries (\_ x _ -> Just x) id id

intersection, difference :: IntMap a -> IntMap b -> IntMap a
intersection = mergeEntries (\_ x _ -> Just x) (const Nil) (const Nil)
difference = mergeEntries (\_ _ _ -> Nothing) id (const Nil)

disjoint :: IntMap a -> IntMap b -> Bool
disjoint = allMatched (\_ _ -> False) True

isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy related = allMatched related False

-- | Whether the values at each common key are related. The flag allows keys that only the first map has.
allMatched :: (a -> b -> Bool) -> Bool -> IntMap a -> IntMap b -> Bool
allMatched related allowed m n = case (m, n) of
  (Nil, _) -> True
  (Tip k x, _) -> maybe allowed (related x) (lookup k n)
  (Bin p l r, Bin q front back)
    | p == q -> allMatched related allowed l front && allMatched related allowed r back
    | m `under` q -> allMatched related allowed m (if p < q then front else back)
  (Bin p l r, _) | n `under` p, not (null n) -> allowed && allMatched related allowed (if anchor n < p then l else r) n
  _ -> allowed

compose :: IntMap c -> IntMap Key -> IntMap c
compose second = mapMaybeEntries (\_ key -> lookup key second)

mapKeys, mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeys f = foldlStrictly (\m k x -> insertEntry (f k) x m) Nil
mapKeysMonotonic f = finish . foldlStrictly (\builder k x -> addGreatest (f k) x builder) Started

mapEntries :: (Key -> a -> b) -> IntMap a -> IntMap b
mapEntries f m = mapBoxed (\k x -> Box (f k x)) m
{-# INLINE mapEntries #-}

mapBoxed :: (Key -> a -> Box b) -> IntMap a -> IntMap b
mapBoxed f (Bin p l r) = Bin p (mapBoxed f l) (mapBoxed f r)
mapBoxed f (Tip k x) = case f k x of Box y -> Tip k y
mapBoxed _ Nil = Nil

traverseEntries :: Applicative f => (Key -> a -> f b) -> IntMap a -> f (IntMap b)
traverseEntries f m = traverseBoxed (\k x -> Box <$> f k x) m
{-# INLINE traverseEntries #-}

traverseBoxed :: Applicative f => (Key -> a -> f (Box b)) -> IntMap a -> f (IntMap b)
traverseBoxed f (Bin p l r) = liftA2 (Bin p) (traverseBoxed f l) (traverseBoxed f r)
traverseBoxed f (Tip k x) = (\(Box y) -> Tip k y) <$> f k x
traverseBoxed _ Nil = pure Nil

mapMaybeEntries :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
mapMaybeEntries f (Bin p l r) = bin p (mapMaybeEntries f l) (mapMaybeEntries f r)
mapMaybeEntries f (Tip k x) = maybe Nil (Tip k) (f k x)
mapMaybeEntries _ Nil = Nil

filterEntries :: (Key -> a -> Bool) -> IntMap a -> IntMap a
filterEntries keep (Bin p l r) = bin p (filterEntries keep l) (filterEntries keep r)
filterEntries keep m@(Tip k x) | keep k x = m
filterEntries _ _ = Nil

partitionEntries :: (Key -> a -> Bool) -> IntMap a -> (IntMap a, IntMap a)
partitionEntries keep (Bin p l r) = case (partitionEntries keep l, partitionEntries keep r) of
  ((leftIn, leftOut), (rightIn, rightOut)) -> strictPair (bin p leftIn rightIn) (bin p leftOut rightOut)
partitionEntries keep m@(Tip k x) | keep k x = (m, Nil)
partitionEntries _ m = (Nil, m)

-- | A loop over the subtrees still to visit, so that a consumer that fuses with it becomes a loop too.
foldrEntries :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrEntries step end m = go m []
  where
    go (Bin _ l r) later = go l (r : later)
    go (Tip k x) later = step k x (go Nil later)
    go Nil (next : later) = go next later
    go Nil [] = end
{-# INLINE foldrEntries #-}

foldlEntries, foldlStrictly :: (b -> Key -> a -> b) -> b -> IntMap a -> b
foldlEntries step start (Bin _ l r) = foldlEntries step (foldlEntries step start l) r
foldlEntries step start (Tip k x) = step start k x
foldlEntries _ start Nil = start
foldlStrictly step !total (Bin _ l r) = foldlStrictly step (foldlStrictly step total l) r
foldlStrictly step total (Tip k x) = step total k x
foldlStrictly _ total Nil = total

foldrStrictly :: (Key -> a -> b -> b) -> b -> IntMap a -> b
foldrStrictly step !total (Bin _ l r) = foldrStrictly step (foldrStrictly step total r) l
foldrStrictly step total (Tip k x) = step k x total
foldrStrictly _ total Nil = total

foldMapEntries :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapEntries f (Bin _ l r) = foldMapEntries f l <> foldMapEntries f r
foldMapEntries f (Tip k x) = f k x
foldMapEntries _ Nil = mempty

-- | A tree being built from ascending keys: the latest entry, and the branches above it that lack their right side.
data Builder a = Started | Latest !Key a !(Spine a)

data Spine a = Root | Open !Key !(IntMap a) !(Spine a)

addGreatest :: Key -> a -> Builder a -> Builder a
addGreatest key new Started = Latest key new Root
addGreatest key new (Latest k x spine) = close (Tip k x) spine
  where
    pivot = pivotOf k key
    close !r (Open p l above) | level p < level pivot = close (Bin p l r) above
    close r above = Latest key new (Open pivot r above)

finish :: Builder a -> IntMap a
finish Started = Nil
finish (Latest k x spine) = close (Tip k x) spine
  where
    close !r (Open p l above) = close (Bin p l r) above
    close r Root = r
