-- | Addresses whose memory is released once the program lets go of them.
module Foreign.ForeignPtr
  ( ForeignPtr, FinalizerPtr, FinalizerEnvPtr, newForeignPtr, newForeignPtr_, newForeignPtrEnv
  , addForeignPtrFinalizer, addForeignPtrFinalizerEnv, finalizeForeignPtr
  , withForeignPtr, touchForeignPtr, castForeignPtr, plusForeignPtr
  , mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray, mallocForeignPtrArray0
  ) where

import Foreign.Storable
import GHC.ForeignPtr
import GHC.Ptr

newForeignPtr :: FinalizerPtr a -> Ptr a -> IO (ForeignPtr a)
newForeignPtr finaliser pointer = newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrFinalizer finaliser owner

newForeignPtrEnv :: FinalizerEnvPtr env a -> Ptr env -> Ptr a -> IO (ForeignPtr a)
newForeignPtrEnv finaliser environment pointer =
  newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrFinalizerEnv finaliser environment owner

-- | The second leaves room for a terminator.
mallocForeignPtrArray, mallocForeignPtrArray0 :: forall a. Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray count =
  mallocForeignPtrAlignedBytes (count * sizeOf (undefined :: a)) (alignment (undefined :: a))
mallocForeignPtrArray0 count = mallocForeignPtrArray (count + 1)
