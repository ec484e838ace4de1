{-# LANGUAGE MagicHash #-}

-- | Pointers to primitive elements. Offsets and lengths count elements.
module Data.Primitive.Ptr
  ( Ptr (..), nullPtr, advancePtr, subtractPtr, indexOffPtr, readOffPtr, writeOffPtr
  , copyPtr, movePtr, setPtr, copyPtrToMutablePrimArray, copyPtrToMutableByteArray
  ) where

import Control.Monad.Primitive
import Data.Primitive.ByteArray (MutableByteArray (..))
import Data.Primitive.PrimArray (MutablePrimArray (..))
import Data.Primitive.Types
import Foreign.Marshal.Utils (moveBytes)
import Foreign.Ptr (minusPtr, nullPtr, plusPtr)
import GHC.Exts (Int (..), copyAddrToByteArray#, (*#))

elementSize :: forall a. Prim a => Ptr a -> Int
elementSize _ = sizeOf (undefined :: a)

advancePtr :: Prim a => Ptr a -> Int -> Ptr a
advancePtr pointer count = pointer `plusPtr` (count * elementSize pointer)

subtractPtr :: Prim a => Ptr a -> Ptr a -> Int
subtractPtr one other = minusPtr one other `quot` elementSize one

indexOffPtr :: Prim a => Ptr a -> Int -> a
indexOffPtr (Ptr address) (I# i) = indexOffAddr# address i

readOffPtr :: (Prim a, PrimMonad m) => Ptr a -> Int -> m a
readOffPtr (Ptr address) (I# i) = primitive (readOffAddr# address i)

writeOffPtr :: (Prim a, PrimMonad m) => Ptr a -> Int -> a -> m ()
writeOffPtr (Ptr address) (I# i) x = primitive_ (writeOffAddr# address i x)

setPtr :: (Prim a, PrimMonad m) => Ptr a -> Int -> a -> m ()
setPtr (Ptr address) (I# count) x = primitive_ (setOffAddr# address 0# count x)

-- | Takes the target first.
copyPtr, movePtr :: (PrimMonad m, Prim a) => Ptr a -> Ptr a -> Int -> m ()
copyPtr = movePtr
movePtr target source count = unsafeIOToPrim (moveBytes target source (count * elementSize source))

copyPtrToMutablePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> Ptr a -> Int -> m ()
copyPtrToMutablePrimArray (MutablePrimArray target) = copyPtrToMutableByteArray (MutableByteArray target)

copyPtrToMutableByteArray :: (PrimMonad m, Prim a) => MutableByteArray (PrimState m) -> Int -> Ptr a -> Int -> m ()
copyPtrToMutableByteArray (MutableByteArray target) (I# to) source@(Ptr address) (I# count) = case elementSize source of
  I# size -> primitive_ (copyAddrToByteArray# address target (to *# size) (count *# size))
