{-# LANGUAGE CPP, NoPolyKinds #-}

-- | Mutable vectors in memory that C can use.
module Data.Vector.Storable.Mutable
  ( MVector (..), IOVector, STVector, Storable, PrimMonad, PrimState, RealWorld, unsafeCast, unsafeWith
  , unsafeFromForeignPtr, unsafeFromForeignPtr0, unsafeToForeignPtr, unsafeToForeignPtr0
#include "MutableVectorExports.h"
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad.Primitive
import Data.Vector.Generic.Mutable qualified as G
import Data.Vector.Internal.Check
import Foreign.ForeignPtr
import Foreign.Marshal.Array (advancePtr, moveArray)
import Foreign.Marshal.Utils (fillBytes)
import Foreign.Ptr (Ptr)
import Foreign.Storable
import GHC.ForeignPtr (mallocPlainForeignPtrAlignedBytes, unsafeForeignPtrToPtr, unsafeWithForeignPtr)
import Prelude (Bool, IO, Int, Num (..), Ord (..), quot, undefined, ($), (<$>))

data MVector s a = MVector {-# UNPACK #-} !Int {-# UNPACK #-} !(ForeignPtr a)

type Element = Storable

instance NFData (MVector s a) where
  rnf = rwhnf

instance Storable a => G.MVector MVector a where
  basicLength (MVector count _) = count
  basicUnsafeSlice start count (MVector _ memory) = unsafeFromForeignPtr memory start count
  basicOverlaps (MVector count memory) (MVector otherCount otherMemory) =
    max start otherStart < min (advancePtr start count) (advancePtr otherStart otherCount)
    where
      (start, otherStart) = (unsafeForeignPtrToPtr memory, unsafeForeignPtrToPtr otherMemory)
  basicUnsafeNew count = unsafeIOToPrim $ MVector count
    <$> mallocPlainForeignPtrAlignedBytes (bytesFor (sizeOf (undefined :: a)) count) (alignment (undefined :: a))
  basicInitialize (MVector count memory) =
    accessing memory (\start -> fillBytes start 0 (count * sizeOf (undefined :: a)))
  basicUnsafeRead (MVector _ memory) i = accessing memory (`peekElemOff` i)
  basicUnsafeWrite (MVector _ memory) i x = accessing memory (\start -> pokeElemOff start i x)
  basicUnsafeCopy target source = G.basicUnsafeMove target source
  basicUnsafeMove (MVector count target) (MVector _ source) =
    accessing target (\to -> accessing source (\from -> moveArray to from count))

accessing :: PrimMonad m => ForeignPtr a -> (Ptr a -> IO b) -> m b
accessing memory action = unsafeIOToPrim (unsafeWithForeignPtr memory action)
{-# INLINE accessing #-}

-- | The same bytes, as many elements of another type as fit.
unsafeCast :: forall a b s. (Storable a, Storable b) => MVector s a -> MVector s b
unsafeCast (MVector count memory) =
  MVector (count * sizeOf (undefined :: a) `quot` sizeOf (undefined :: b)) (castForeignPtr memory)

-- | Takes the offset and the length, in elements.
unsafeFromForeignPtr :: forall a s. Storable a => ForeignPtr a -> Int -> Int -> MVector s a
unsafeFromForeignPtr memory offset count = MVector count (memory `plusForeignPtr` (offset * sizeOf (undefined :: a)))

unsafeFromForeignPtr0 :: ForeignPtr a -> Int -> MVector s a
unsafeFromForeignPtr0 memory count = MVector count memory

unsafeToForeignPtr :: MVector s a -> (ForeignPtr a, Int, Int)
unsafeToForeignPtr (MVector count memory) = (memory, 0, count)

unsafeToForeignPtr0 :: MVector s a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (MVector count memory) = (memory, count)

unsafeWith :: IOVector a -> (Ptr a -> IO b) -> IO b
unsafeWith (MVector _ memory) = withForeignPtr memory

#include "MutableVectorFlavour.h"
