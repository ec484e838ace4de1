-- | The class of immutable arrays, and what works on all of them.
module Data.Array.Internal.Immutable
  ( IArray (..), array, listArray, accumArray, (!), (//), accum, amap, ixmap, indices, elems, assocs
  , showsIArray, readIArray
  ) where

import GHC.Arr (Array, Ix (..), safeIndex, safeRangeSize)
import GHC.Arr qualified as Boxed
import GHC.Read (expectP)
import Text.Read

infixl 9 !, //

-- | The unsafe methods take offsets from zero, and do not check them.
class IArray a e where
  bounds :: Ix i => a i e -> (i, i)
  numElements :: Ix i => a i e -> Int
  unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> a i e
  unsafeAt :: Ix i => a i e -> Int -> e

  unsafeReplace :: Ix i => a i e -> [(Int, e)] -> a i e
  unsafeReplace values entries = unsafeArray (bounds values) (zip [0 ..] (elems values) ++ entries)

  unsafeAccum :: Ix i => (e -> e' -> e) -> a i e -> [(Int, e')] -> a i e
  unsafeAccum combine values = convert . Boxed.unsafeAccum combine (convert values)

  unsafeAccumArray :: Ix i => (e -> e' -> e) -> e -> (i, i) -> [(Int, e')] -> a i e
  unsafeAccumArray combine initial limits = convert . Boxed.unsafeAccumArray combine initial limits

convert :: (IArray a e, IArray b e, Ix i) => a i e -> b i e
convert values = listArray (bounds values) (elems values)

instance IArray Array e where
  bounds = Boxed.bounds
  numElements = Boxed.numElements
  unsafeArray = Boxed.unsafeArray
  unsafeAt = Boxed.unsafeAt
  unsafeReplace = Boxed.unsafeReplace
  unsafeAccum = Boxed.unsafeAccum
  unsafeAccumArray = Boxed.unsafeAccumArray

offsets :: Ix i => (i, i) -> Int -> [(i, x)] -> [(Int, x)]
offsets limits size entries = [(safeIndex limits size i, x) | (i, x) <- entries]
{-# INLINE offsets #-}

array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits entries = unsafeArray limits (offsets limits (safeRangeSize limits) entries)
{-# INLINE array #-}

listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits xs = unsafeArray limits (zip [0 .. safeRangeSize limits - 1] xs)
{-# INLINE listArray #-}

accumArray :: (IArray a e, Ix i) => (e -> e' -> e) -> e -> (i, i) -> [(i, e')] -> a i e
accumArray combine initial limits entries =
  unsafeAccumArray combine initial limits (offsets limits (safeRangeSize limits) entries)
{-# INLINE accumArray #-}

(!) :: (IArray a e, Ix i) => a i e -> i -> e
values ! i = unsafeAt values (safeIndex (bounds values) (numElements values) i)
{-# INLINE (!) #-}

(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
values // entries = unsafeReplace values (offsets (bounds values) (numElements values) entries)
{-# INLINE (//) #-}

accum :: (IArray a e, Ix i) => (e -> e' -> e) -> a i e -> [(i, e')] -> a i e
accum combine values entries = unsafeAccum combine values (offsets (bounds values) (numElements values) entries)
{-# INLINE accum #-}

amap :: (IArray a e', IArray a e, Ix i) => (e' -> e) -> a i e' -> a i e
amap f values =
  unsafeArray (bounds values) [(offset, f (unsafeAt values offset)) | offset <- [0 .. numElements values - 1]]
{-# INLINE amap #-}

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits origin values = array limits [(i, values ! origin i) | i <- range limits]

indices :: (IArray a e, Ix i) => a i e -> [i]
indices values = range (bounds values)
{-# INLINE indices #-}

elems :: (IArray a e, Ix i) => a i e -> [e]
elems values = [unsafeAt values offset | offset <- [0 .. numElements values - 1]]
{-# INLINE elems #-}

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs values = zip (indices values) (elems values)
{-# INLINE assocs #-}

showsIArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsIArray precedence values = showParen (precedence > 10) $
  showString "array " . showsPrec 11 (bounds values) . showChar ' ' . showsPrec 11 (assocs values)

readIArray :: (IArray a e, Ix i, Read i, Read e) => ReadPrec (a i e)
readIArray = parens (prec 10 (expectP (Ident "array") >> array <$> step readPrec <*> step readPrec))
