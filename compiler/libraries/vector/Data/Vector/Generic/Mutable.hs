{-# LANGUAGE CPP #-}

-- | Operations on any mutable vector. Those whose name starts with @unsafe@ check nothing.
module Data.Vector.Generic.Mutable
  ( MVector (..), PrimMonad, PrimState, RealWorld, growFront, unsafeGrowFront, reverse, unstablePartition
#include "MutableVectorExports.h"
  ) where

import Control.Monad (when)
import Control.Monad.Primitive
import Control.Monad.ST (ST)
import Data.Vector.Generic.Mutable.Base
import Data.Vector.Internal.Check
import Prelude hiding (drop, foldl, foldr, init, length, mapM_, null, read, replicate, reverse, splitAt, tail, take)

length :: MVector v a => v s a -> Int
length = basicLength
{-# INLINE length #-}

null :: MVector v a => v s a -> Bool
null v = length v == 0
{-# INLINE null #-}

-- | Takes the start and the length. A slice shares its memory with the whole.
slice, unsafeSlice :: MVector v a => Int -> Int -> v s a -> v s a
slice start count v = checkSlice "slice" start count (length v) (unsafeSlice start count v)
unsafeSlice = basicUnsafeSlice
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

init, tail, unsafeInit, unsafeTail :: MVector v a => v s a -> v s a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail v = unsafeDrop 1 v
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}

take, drop, unsafeTake, unsafeDrop :: MVector v a => Int -> v s a -> v s a
take count v = unsafeTake (max 0 (min count (length v))) v
drop count v = unsafeDrop (max 0 (min count (length v))) v
unsafeTake count v = unsafeSlice 0 count v
unsafeDrop count v = unsafeSlice count (length v - count) v
{-# INLINE take #-}
{-# INLINE drop #-}
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

splitAt :: MVector v a => Int -> v s a -> (v s a, v s a)
splitAt count v = (take count v, drop count v)
{-# INLINE splitAt #-}

overlaps :: MVector v a => v s a -> v s a -> Bool
overlaps = basicOverlaps
{-# INLINE overlaps #-}

new, unsafeNew :: (PrimMonad m, MVector v a) => Int -> m (v (PrimState m) a)
new count = checkLength "new" count (stToPrim (unsafeNew count >>= \v -> v <$ basicInitialize v))
unsafeNew count = stToPrim (basicUnsafeNew count)
{-# INLINE new #-}
{-# INLINE unsafeNew #-}

replicate :: (PrimMonad m, MVector v a) => Int -> a -> m (v (PrimState m) a)
replicate count x = stToPrim (basicUnsafeReplicate (max 0 count) x)
{-# INLINE replicate #-}

replicateM :: (PrimMonad m, MVector v a) => Int -> m a -> m (v (PrimState m) a)
replicateM count action = generateM count (const action)
{-# INLINE replicateM #-}

generate :: (PrimMonad m, MVector v a) => Int -> (Int -> a) -> m (v (PrimState m) a)
generate count f = stToPrim (generateM count (return . f))
{-# INLINE generate #-}

generateM :: (PrimMonad m, MVector v a) => Int -> (Int -> m a) -> m (v (PrimState m) a)
generateM count f = do
  v <- unsafeNew (max 0 count)
  overOffsets count (\i -> f i >>= unsafeWrite v i)
  return v
{-# INLINE generateM #-}

clone :: (PrimMonad m, MVector v a) => v (PrimState m) a -> m (v (PrimState m) a)
clone v = unsafeGrow v 0
{-# INLINE clone #-}

-- | A copy that is longer by so many elements.
grow, unsafeGrow, growFront, unsafeGrowFront
  :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> m (v (PrimState m) a)
grow v extra = checkLength "grow" extra $ stToPrim $ do
  grown <- checkLength "grow" (length v + extra) (unsafeGrow v extra)
  grown <$ basicInitialize (unsafeDrop (length v) grown)
unsafeGrow v extra = stToPrim (basicUnsafeGrow v extra)
growFront v extra = checkLength "growFront" extra $ stToPrim $ do
  grown <- checkLength "growFront" (length v + extra) (unsafeGrowFront v extra)
  grown <$ basicInitialize (unsafeTake extra grown)
unsafeGrowFront v extra =
  stToPrim (unsafeNew (length v + extra) >>= \grown -> grown <$ unsafeCopy (unsafeDrop extra grown) v)
{-# INLINE grow #-}
{-# INLINE unsafeGrow #-}
{-# INLINE growFront #-}
{-# INLINE unsafeGrowFront #-}

clear, reverse :: (PrimMonad m, MVector v a) => v (PrimState m) a -> m ()
clear v = stToPrim (basicClear v)
reverse v = stToPrim (overOffsets (length v `quot` 2) (\i -> unsafeSwap v i (length v - 1 - i)))
{-# INLINE clear #-}
{-# INLINE reverse #-}

read, unsafeRead :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> m a
read v i = stToPrim (checkIndex "read" i (length v) (unsafeRead v i))
unsafeRead v i = stToPrim (basicUnsafeRead v i)
{-# INLINE read #-}
{-# INLINE unsafeRead #-}

write, unsafeWrite :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> a -> m ()
write v i x = stToPrim (checkIndex "write" i (length v) (unsafeWrite v i x))
unsafeWrite v i x = stToPrim (basicUnsafeWrite v i x)
{-# INLINE write #-}
{-# INLINE unsafeWrite #-}

modify, unsafeModify :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> a) -> Int -> m ()
modify v f i = stToPrim (checkIndex "modify" i (length v) (unsafeModify v f i))
unsafeModify v f i = stToPrim (unsafeRead v i >>= \x -> unsafeWrite v i (f x))
{-# INLINE modify #-}
{-# INLINE unsafeModify #-}

modifyM, unsafeModifyM :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM v f i = checkIndex "modifyM" i (length v) (unsafeModifyM v f i)
unsafeModifyM v f i = unsafeRead v i >>= f >>= unsafeWrite v i
{-# INLINE modifyM #-}
{-# INLINE unsafeModifyM #-}

swap, unsafeSwap :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> Int -> m ()
swap v i j = stToPrim (checkIndex "swap" i (length v) (checkIndex "swap" j (length v) (unsafeSwap v i j)))
unsafeSwap v i j = stToPrim (unsafeRead v i >>= unsafeExchange v j >>= unsafeWrite v i)
{-# INLINE swap #-}
{-# INLINE unsafeSwap #-}

-- | Writes an element, and returns the one that was there.
exchange, unsafeExchange :: (PrimMonad m, MVector v a) => v (PrimState m) a -> Int -> a -> m a
exchange v i x = stToPrim (checkIndex "exchange" i (length v) (unsafeExchange v i x))
unsafeExchange v i x = stToPrim (unsafeRead v i >>= \old -> old <$ unsafeWrite v i x)
{-# INLINE exchange #-}
{-# INLINE unsafeExchange #-}

set :: (PrimMonad m, MVector v a) => v (PrimState m) a -> a -> m ()
set v x = stToPrim (basicSet v x)
{-# INLINE set #-}

-- | Takes the target first. The two have the same length; only those of a move may overlap.
copy, unsafeCopy, move, unsafeMove :: (PrimMonad m, MVector v a) => v (PrimState m) a -> v (PrimState m) a -> m ()
copy target source = check "copy" "overlapping vectors" (not (overlaps target source)) $
  check "copy" "length mismatch" (length target == length source) (unsafeCopy target source)
unsafeCopy target source = stToPrim (basicUnsafeCopy target source)
move target source = check "move" "length mismatch" (length target == length source) (unsafeMove target source)
unsafeMove target source = stToPrim (basicUnsafeMove target source)
{-# INLINE copy #-}
{-# INLINE unsafeCopy #-}
{-# INLINE move #-}
{-# INLINE unsafeMove #-}

mapM_ :: (PrimMonad m, MVector v a) => (a -> m b) -> v (PrimState m) a -> m ()
mapM_ f v = imapM_ (const f) v
{-# INLINE mapM_ #-}

imapM_ :: (PrimMonad m, MVector v a) => (Int -> a -> m b) -> v (PrimState m) a -> m ()
imapM_ f v = overOffsets (length v) (\i -> unsafeRead v i >>= f i)
{-# INLINE imapM_ #-}

forM_ :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (a -> m b) -> m ()
forM_ v f = mapM_ f v
{-# INLINE forM_ #-}

iforM_ :: (PrimMonad m, MVector v a) => v (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ v f = imapM_ f v
{-# INLINE iforM_ #-}

ifoldM, ifoldM' :: (PrimMonad m, MVector v a) => (b -> Int -> a -> m b) -> b -> v (PrimState m) a -> m b
ifoldM f start !v = go 0 start
  where
    go !i total = if i < length v then unsafeRead v i >>= f total i >>= go (i + 1) else return total
ifoldM' f !start v = ifoldM (\ !total i x -> f total i x) start v >>= (return $!)
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

ifoldrM, ifoldrM' :: (PrimMonad m, MVector v a) => (Int -> a -> b -> m b) -> b -> v (PrimState m) a -> m b
ifoldrM f end !v = go (length v - 1) end
  where
    go !i total = if i >= 0 then unsafeRead v i >>= \x -> f i x total >>= go (i - 1) else return total
ifoldrM' f !end v = ifoldrM (\i x !total -> f i x total) end v >>= (return $!)
{-# INLINE ifoldrM #-}
{-# INLINE ifoldrM' #-}

foldM, foldM' :: (PrimMonad m, MVector v a) => (b -> a -> m b) -> b -> v (PrimState m) a -> m b
foldM f start v = ifoldM (\total _ -> f total) start v
foldM' f start v = ifoldM' (\total _ -> f total) start v
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldrM, foldrM' :: (PrimMonad m, MVector v a) => (a -> b -> m b) -> b -> v (PrimState m) a -> m b
foldrM f end v = ifoldrM (const f) end v
foldrM' f end v = ifoldrM' (const f) end v
{-# INLINE foldrM #-}
{-# INLINE foldrM' #-}

ifoldl, ifoldl' :: (PrimMonad m, MVector v a) => (b -> Int -> a -> b) -> b -> v (PrimState m) a -> m b
ifoldl f start v = stToPrim (ifoldM (\total i x -> return (f total i x)) start v)
ifoldl' f start v = stToPrim (ifoldM' (\total i x -> return $! f total i x) start v)
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' :: (PrimMonad m, MVector v a) => (Int -> a -> b -> b) -> b -> v (PrimState m) a -> m b
ifoldr f end v = stToPrim (ifoldrM (\i x total -> return (f i x total)) end v)
ifoldr' f end v = stToPrim (ifoldrM' (\i x total -> return $! f i x total) end v)
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

foldl, foldl' :: (PrimMonad m, MVector v a) => (b -> a -> b) -> b -> v (PrimState m) a -> m b
foldl f start v = ifoldl (\total _ -> f total) start v
foldl' f start v = ifoldl' (\total _ -> f total) start v
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' :: (PrimMonad m, MVector v a) => (a -> b -> b) -> b -> v (PrimState m) a -> m b
foldr f end v = ifoldr (const f) end v
foldr' f end v = ifoldr' (const f) end v
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

-- | Moves the elements that pass the test to the front, in any order, and returns how many they are.
unstablePartition :: (PrimMonad m, MVector v a) => (a -> Bool) -> v (PrimState m) a -> m Int
unstablePartition test !v = stToPrim (fromLeft 0 (length v))
  where
    fromLeft !i !j
      | i == j = return i
      | otherwise = unsafeRead v i >>= \x -> if test x then fromLeft (i + 1) j else fromRight i (j - 1)
    fromRight !i !j
      | i == j = return i
      | otherwise =
        unsafeRead v j >>= \x -> if test x then unsafeSwap v i j >> fromLeft (i + 1) j else fromRight i (j - 1)
{-# INLINE unstablePartition #-}

-- | Steps to the next permutation in lexicographic order. At the last, returns 'False' and changes nothing.
nextPermutation :: (PrimMonad m, Ord a, MVector v a) => v (PrimState m) a -> m Bool
nextPermutation !v = stToPrim $ do
  pivot <- lastWhere (\i -> (<) <$> unsafeRead v i <*> unsafeRead v (i + 1)) (length v - 2)
  when (pivot >= 0) $ do
    x <- unsafeRead v pivot
    successor <- lastWhere (\i -> (x <) <$> unsafeRead v i) (length v - 1)
    unsafeSwap v pivot successor
    reverse (unsafeDrop (pivot + 1) v)
  return (pivot >= 0)

-- | Searches down from an index; the result is negative if there is no match.
lastWhere :: (Int -> ST s Bool) -> Int -> ST s Int
lastWhere test = go
  where
    go !i = if i < 0 then return i else test i >>= \found -> if found then return i else go (i - 1)
{-# INLINE lastWhere #-}
