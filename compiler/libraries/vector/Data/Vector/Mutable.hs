{-# LANGUAGE CPP #-}

-- | Mutable vectors of boxed, lazy elements.
module Data.Vector.Mutable
  ( MVector (..), IOVector, STVector, PrimMonad, PrimState, RealWorld, fromMutableArray, toMutableArray
#include "MutableVectorExports.h"
  ) where

import Control.Monad.Primitive
import Data.Kind (Constraint)
import Data.Primitive.Array
import Data.Vector.Generic.Mutable qualified as G
import Data.Vector.Internal.Check
import Prelude (Bool, Int, Num (..), Ord (..), errorWithoutStackTrace, return, seq, (&&), (<$>))

-- | The offset and the length.
data MVector s a = MVector {-# UNPACK #-} !Int {-# UNPACK #-} !Int {-# UNPACK #-} !(MutableArray s a)

type Element a = () :: Constraint

instance G.MVector MVector a where
  basicLength (MVector _ count _) = count
  basicUnsafeSlice start count (MVector offset _ cells) = MVector (offset + start) count cells
  basicOverlaps (MVector offset count cells) (MVector otherOffset otherCount otherCells) =
    sameMutableArray cells otherCells && max offset otherOffset < min (offset + count) (otherOffset + otherCount)
  basicUnsafeNew count = G.basicUnsafeReplicate count uninitialised
  basicInitialize _ = return ()
  basicUnsafeReplicate count x = bytesFor 8 count `seq` (MVector 0 count <$> newArray count x)
  basicUnsafeRead (MVector offset _ cells) i = readArray cells (offset + i)
  basicUnsafeWrite (MVector offset _ cells) i x = writeArray cells (offset + i) x
  basicClear target = G.basicSet target uninitialised
  basicUnsafeCopy target source = G.basicUnsafeMove target source
  basicUnsafeMove (MVector to count target) (MVector from _ source) = copyMutableArray target to source from count

uninitialised :: a
uninitialised = errorWithoutStackTrace "Data.Vector.Mutable: uninitialised element"
{-# NOINLINE uninitialised #-}

-- | Both conversions copy.
fromMutableArray :: PrimMonad m => MutableArray (PrimState m) a -> m (MVector (PrimState m) a)
fromMutableArray cells = clone (MVector 0 (sizeofMutableArray cells) cells)

toMutableArray :: PrimMonad m => MVector (PrimState m) a -> m (MutableArray (PrimState m) a)
toMutableArray (MVector offset count cells) = cloneMutableArray cells offset count

#include "MutableVectorFlavour.h"
