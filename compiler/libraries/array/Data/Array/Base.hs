-- | All of the array classes, with their unchecked methods and the representations.
module Data.Array.Base
  ( module Data.Array.Internal.Immutable, module Data.Array.Internal.Unboxed
  , MArray (..), arrEleBottom, readArray, writeArray, newListArray, getElems, getAssocs, mapArray, mapIndices
  , freeze, thaw, unsafeFreeze, unsafeThaw, safeIndex, safeRangeSize, listArrayST, listUArrayST
  , freezeIOArray, thawIOArray, unsafeFreezeIOArray, unsafeThawIOArray, unsafeFreezeIOUArray, unsafeThawIOUArray
  ) where

import Control.Monad.ST (ST, stToIO)
import Data.Array.Internal.Immutable
import Data.Array.Internal.Mutable
import Data.Array.Internal.Unboxed
import GHC.Arr
  ( Array, Ix, STArray, freezeSTArray, safeIndex, safeRangeSize, thawSTArray, unsafeFreezeSTArray, unsafeThawSTArray )

listArrayST :: Ix i => (i, i) -> [e] -> ST s (STArray s i e)
listArrayST = newListArray

listUArrayST :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [e] -> ST s (STUArray s i e)
listUArrayST = newListArray

-- | Where the two arrays have the same representation, rules make these a block copy, or no copy at all.
freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze mutable = getBounds mutable >>= \limits -> getElems mutable >>= \xs -> return $! listArray limits xs
unsafeFreeze mutable = freeze mutable
{-# NOINLINE [1] freeze #-}
{-# NOINLINE [1] unsafeFreeze #-}

thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw values = generateArray (bounds values) (return . unsafeAt values)
unsafeThaw values = thaw values
{-# NOINLINE [1] thaw #-}
{-# NOINLINE [1] unsafeThaw #-}

freezeIOArray, unsafeFreezeIOArray :: IOArray i e -> IO (Array i e)
freezeIOArray (IOArray mutable) = stToIO (freezeSTArray mutable)
unsafeFreezeIOArray (IOArray mutable) = stToIO (unsafeFreezeSTArray mutable)

thawIOArray, unsafeThawIOArray :: Array i e -> IO (IOArray i e)
thawIOArray values = IOArray <$> stToIO (thawSTArray values)
unsafeThawIOArray values = IOArray <$> stToIO (unsafeThawSTArray values)

freezeIOUArray, unsafeFreezeIOUArray :: IOUArray i e -> IO (UArray i e)
freezeIOUArray (IOUArray mutable) = stToIO (freezeSTUArray mutable)
unsafeFreezeIOUArray (IOUArray mutable) = stToIO (unsafeFreezeSTUArray mutable)

thawIOUArray, unsafeThawIOUArray :: UArray i e -> IO (IOUArray i e)
thawIOUArray values = IOUArray <$> stToIO (thawSTUArray values)
unsafeThawIOUArray values = IOUArray <$> stToIO (unsafeThawSTUArray values)

{-# RULES
"freeze/STArray" freeze = freezeSTArray
"freeze/STUArray" freeze = freezeSTUArray
"freeze/IOArray" freeze = freezeIOArray
"freeze/IOUArray" freeze = freezeIOUArray
"thaw/STArray" thaw = thawSTArray
"thaw/STUArray" thaw = thawSTUArray
"thaw/IOArray" thaw = thawIOArray
"thaw/IOUArray" thaw = thawIOUArray
"unsafeFreeze/STArray" unsafeFreeze = unsafeFreezeSTArray
"unsafeFreeze/STUArray" unsafeFreeze = unsafeFreezeSTUArray
"unsafeFreeze/IOArray" unsafeFreeze = unsafeFreezeIOArray
"unsafeFreeze/IOUArray" unsafeFreeze = unsafeFreezeIOUArray
"unsafeThaw/STArray" unsafeThaw = unsafeThawSTArray
"unsafeThaw/STUArray" unsafeThaw = unsafeThawSTUArray
"unsafeThaw/IOArray" unsafeThaw = unsafeThawIOArray
"unsafeThaw/IOUArray" unsafeThaw = unsafeThawIOUArray
  #-}
