-- | The representation of the arrays of "Data.Array.Storable".
module Data.Array.Storable.Internals
  ( StorableArray (..), withStorableArray, touchStorableArray, unsafeForeignPtrToStorableArray
  ) where

import Data.Array.Internal.Mutable
import Foreign.ForeignPtr
import Foreign.Ptr (Ptr)
import Foreign.Storable
import GHC.Arr (Ix, safeRangeSize)

data StorableArray i e = StorableArray !i !i Int !(ForeignPtr e)

instance Storable e => MArray StorableArray e IO where
  getBounds (StorableArray lower upper _ _) = return (lower, upper)
  getNumElements (StorableArray _ _ size _) = return size
  unsafeNewArray_ limits = mallocForeignPtrArray (safeRangeSize limits) >>= (`unsafeForeignPtrToStorableArray` limits)
  newArray_ = unsafeNewArray_
  unsafeRead mutable i = withStorableArray mutable (`peekElemOff` i)
  unsafeWrite mutable i x = withStorableArray mutable (\pointer -> pokeElemOff pointer i x)

withStorableArray :: StorableArray i e -> (Ptr e -> IO a) -> IO a
withStorableArray (StorableArray _ _ _ memory) = withForeignPtr memory

touchStorableArray :: StorableArray i e -> IO ()
touchStorableArray (StorableArray _ _ _ memory) = touchForeignPtr memory

unsafeForeignPtrToStorableArray :: Ix i => ForeignPtr e -> (i, i) -> IO (StorableArray i e)
unsafeForeignPtrToStorableArray memory limits@(lower, upper) =
  return (StorableArray lower upper (safeRangeSize limits) memory)
