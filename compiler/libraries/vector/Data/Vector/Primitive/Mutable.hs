{-# LANGUAGE CPP, NoPolyKinds #-}

-- | Mutable vectors of primitive elements.
module Data.Vector.Primitive.Mutable
  ( MVector (..), IOVector, STVector, Prim, PrimMonad, PrimState, RealWorld
#include "MutableVectorExports.h"
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad.Primitive
import Data.Primitive.ByteArray
import Data.Primitive.Types
import Data.Vector.Generic.Mutable qualified as G
import Data.Vector.Internal.Check
import Prelude (Bool, Int, Num (..), Ord (..), undefined, (&&), (<$>))

-- | The offset and the length, in elements.
data MVector s a = MVector {-# UNPACK #-} !Int {-# UNPACK #-} !Int {-# UNPACK #-} !(MutableByteArray s)

type Element = Prim

instance NFData (MVector s a) where
  rnf = rwhnf

instance Prim a => G.MVector MVector a where
  basicLength (MVector _ count _) = count
  basicUnsafeSlice start count (MVector offset _ bytes) = MVector (offset + start) count bytes
  basicOverlaps (MVector offset count bytes) (MVector otherOffset otherCount otherBytes) =
    sameMutableByteArray bytes otherBytes && max offset otherOffset < min (offset + count) (otherOffset + otherCount)
  basicUnsafeNew count = MVector 0 count <$> newByteArray (bytesFor (sizeOf (undefined :: a)) count)
  basicInitialize (MVector offset count bytes) = fillByteArray bytes (offset * size) (count * size) 0
    where
      size = sizeOf (undefined :: a)
  basicUnsafeRead (MVector offset _ bytes) i = readByteArray bytes (offset + i)
  basicUnsafeWrite (MVector offset _ bytes) i x = writeByteArray bytes (offset + i) x
  basicSet (MVector offset count bytes) !x = setByteArray bytes offset count x
  basicUnsafeCopy target source = G.basicUnsafeMove target source
  basicUnsafeMove (MVector to count target) (MVector from _ source) =
    moveByteArray target (to * size) source (from * size) (count * size)
    where
      size = sizeOf (undefined :: a)

#include "MutableVectorFlavour.h"
