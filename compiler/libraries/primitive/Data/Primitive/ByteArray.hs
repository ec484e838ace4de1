{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples #-}

-- | Arrays of bytes, without bounds checks. Offsets count bytes, except where an element type is named.
module Data.Primitive.ByteArray
  ( ByteArray (..), MutableByteArray (..), ByteArray#, MutableByteArray#
  , newByteArray, newPinnedByteArray, newAlignedPinnedByteArray, resizeMutableByteArray, shrinkMutableByteArray
  , readByteArray, writeByteArray, indexByteArray, emptyByteArray, byteArrayFromList, byteArrayFromListN
  , foldrByteArray, compareByteArrays, freezeByteArray, thawByteArray, runByteArray
  , unsafeFreezeByteArray, unsafeThawByteArray, copyByteArray, copyMutableByteArray, moveByteArray
  , copyByteArrayToPtr, copyMutableByteArrayToPtr, copyByteArrayToAddr, copyMutableByteArrayToAddr
  , setByteArray, fillByteArray, cloneByteArray, cloneMutableByteArray
  , sizeofByteArray, sizeofMutableByteArray, getSizeofMutableByteArray, sameMutableByteArray
  , isByteArrayPinned, isMutableByteArrayPinned, byteArrayContents, mutableByteArrayContents
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (foldM_)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Char (intToDigit)
import Data.List (intercalate)
import Data.Primitive.Internal.List
import Data.Primitive.Types
import Data.Word (Word8)
import GHC.Exts hiding (setByteArray#)
import GHC.Exts qualified as Exts

data ByteArray = ByteArray ByteArray#

data MutableByteArray s = MutableByteArray (MutableByteArray# s)

allocating
  :: PrimMonad m
  => (State# (PrimState m) -> (# State# (PrimState m), MutableByteArray# (PrimState m) #))
  -> m (MutableByteArray (PrimState m))
allocating allocate = primitive (\s -> case allocate s of (# later, bytes #) -> (# later, MutableByteArray bytes #))
{-# INLINE allocating #-}

newByteArray, newPinnedByteArray :: PrimMonad m => Int -> m (MutableByteArray (PrimState m))
newByteArray (I# size) = allocating (newByteArray# size)
newPinnedByteArray (I# size) = allocating (newPinnedByteArray# size)

-- | Takes the size, then the alignment.
newAlignedPinnedByteArray :: PrimMonad m => Int -> Int -> m (MutableByteArray (PrimState m))
newAlignedPinnedByteArray (I# size) (I# boundary) = allocating (newAlignedPinnedByteArray# size boundary)

resizeMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> m (MutableByteArray (PrimState m))
resizeMutableByteArray (MutableByteArray bytes) (I# size) = allocating (resizeMutableByteArray# bytes size)

shrinkMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> m ()
shrinkMutableByteArray (MutableByteArray bytes) (I# size) = primitive_ (shrinkMutableByteArray# bytes size)

sizeofByteArray :: ByteArray -> Int
sizeofByteArray (ByteArray bytes) = I# (sizeofByteArray# bytes)

sizeofMutableByteArray :: MutableByteArray s -> Int
sizeofMutableByteArray (MutableByteArray bytes) = I# (sizeofMutableByteArray# bytes)

getSizeofMutableByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> m Int
getSizeofMutableByteArray (MutableByteArray bytes) = primitive $ \s -> case getSizeofMutableByteArray# bytes s of
  (# later, size #) -> (# later, I# size #)

sameMutableByteArray :: MutableByteArray s -> MutableByteArray s -> Bool
sameMutableByteArray (MutableByteArray one) (MutableByteArray other) = isTrue# (sameMutableByteArray# one other)

isByteArrayPinned :: ByteArray -> Bool
isByteArrayPinned (ByteArray bytes) = isTrue# (isByteArrayPinned# bytes)

isMutableByteArrayPinned :: MutableByteArray s -> Bool
isMutableByteArrayPinned (MutableByteArray bytes) = isTrue# (isMutableByteArrayPinned# bytes)

-- | Only for a pinned array.
byteArrayContents :: ByteArray -> Ptr Word8
byteArrayContents (ByteArray bytes) = Ptr (byteArrayContents# bytes)

mutableByteArrayContents :: MutableByteArray s -> Ptr Word8
mutableByteArrayContents (MutableByteArray bytes) = Ptr (byteArrayContents# (unsafeCoerce# bytes))

indexByteArray :: Prim a => ByteArray -> Int -> a
indexByteArray (ByteArray bytes) (I# i) = indexByteArray# bytes i

readByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> m a
readByteArray (MutableByteArray bytes) (I# i) = primitive (readByteArray# bytes i)

writeByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> a -> m ()
writeByteArray (MutableByteArray bytes) (I# i) x = primitive_ (writeByteArray# bytes i x)

setByteArray :: (Prim a, PrimMonad m) => MutableByteArray (PrimState m) -> Int -> Int -> a -> m ()
setByteArray (MutableByteArray bytes) (I# start) (I# count) x = primitive_ (setByteArray# bytes start count x)

fillByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> Word8 -> m ()
fillByteArray (MutableByteArray bytes) (I# start) (I# count) byte = case fromIntegral byte of
  I# value -> primitive_ (Exts.setByteArray# bytes start count value)

unsafeFreezeByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> m ByteArray
unsafeFreezeByteArray (MutableByteArray bytes) = primitive $ \s -> case unsafeFreezeByteArray# bytes s of
  (# later, frozen #) -> (# later, ByteArray frozen #)

unsafeThawByteArray :: PrimMonad m => ByteArray -> m (MutableByteArray (PrimState m))
unsafeThawByteArray (ByteArray bytes) = primitive (\s -> (# s, MutableByteArray (unsafeCoerce# bytes) #))

runByteArray :: (forall s. ST s (MutableByteArray s)) -> ByteArray
runByteArray action = runST (action >>= unsafeFreezeByteArray)
{-# INLINE runByteArray #-}

-- | Takes the target and its offset first, then the source and its offset, then the length.
copyByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> ByteArray -> Int -> Int -> m ()
copyByteArray (MutableByteArray target) (I# to) (ByteArray source) (I# from) (I# count) =
  primitive_ (copyByteArray# source from target to count)

-- | The two ranges may overlap.
copyMutableByteArray, moveByteArray
  :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArray (MutableByteArray target) (I# to) (MutableByteArray source) (I# from) (I# count) =
  primitive_ (copyMutableByteArray# source from target to count)
moveByteArray = copyMutableByteArray

copyByteArrayToPtr :: forall m a. (PrimMonad m, Prim a) => Ptr a -> ByteArray -> Int -> Int -> m ()
copyByteArrayToPtr (Ptr target) (ByteArray source) (I# from) (I# count) = case sizeOf# (undefined :: a) of
  size -> primitive_ (copyByteArrayToAddr# source (from *# size) target (count *# size))

copyMutableByteArrayToPtr :: (PrimMonad m, Prim a) => Ptr a -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArrayToPtr target source from count = do
  frozen <- unsafeFreezeByteArray source
  copyByteArrayToPtr target frozen from count

copyByteArrayToAddr :: PrimMonad m => Ptr Word8 -> ByteArray -> Int -> Int -> m ()
copyByteArrayToAddr = copyByteArrayToPtr

copyMutableByteArrayToAddr :: PrimMonad m => Ptr Word8 -> MutableByteArray (PrimState m) -> Int -> Int -> m ()
copyMutableByteArrayToAddr = copyMutableByteArrayToPtr

thawByteArray :: PrimMonad m => ByteArray -> Int -> Int -> m (MutableByteArray (PrimState m))
thawByteArray source start count = newByteArray count >>= \copy -> copy <$ copyByteArray copy 0 source start count

cloneMutableByteArray
  :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> m (MutableByteArray (PrimState m))
cloneMutableByteArray source start count =
  newByteArray count >>= \copy -> copy <$ moveByteArray copy 0 source start count

freezeByteArray :: PrimMonad m => MutableByteArray (PrimState m) -> Int -> Int -> m ByteArray
freezeByteArray source start count = cloneMutableByteArray source start count >>= unsafeFreezeByteArray

cloneByteArray :: ByteArray -> Int -> Int -> ByteArray
cloneByteArray source start count = runByteArray (thawByteArray source start count)

emptyByteArray :: ByteArray
emptyByteArray = runByteArray (newByteArray 0)
{-# NOINLINE emptyByteArray #-}

byteArrayFromListN :: forall a. Prim a => Int -> [a] -> ByteArray
byteArrayFromListN count xs = runByteArray $ do
  target <- newByteArray (count * sizeOf (undefined :: a))
  target <$ writeExactly "ByteArray" count (writeByteArray target) xs

byteArrayFromList :: Prim a => [a] -> ByteArray
byteArrayFromList xs = byteArrayFromListN (length xs) xs

foldrByteArray :: forall a b. Prim a => (a -> b -> b) -> b -> ByteArray -> b
foldrByteArray step end bytes =
  foldr (\i -> step $! indexByteArray bytes i) end [0 .. sizeofByteArray bytes `quot` sizeOf (undefined :: a) - 1]
{-# INLINE foldrByteArray #-}

compareByteArrays :: ByteArray -> Int -> ByteArray -> Int -> Int -> Ordering
compareByteArrays (ByteArray one) (I# start) (ByteArray other) (I# otherStart) (I# count) =
  compare (I# (compareByteArrays# one start other otherStart count)) 0

instance Eq ByteArray where
  one == other = compare one other == EQ

-- | A shorter array comes first.
instance Ord ByteArray where
  compare one other =
    compare (sizeofByteArray one) (sizeofByteArray other) <> compareByteArrays one 0 other 0 (sizeofByteArray one)

instance Show ByteArray where
  show bytes = "[" ++ intercalate ", " (map hexadecimal (toList bytes)) ++ "]"
    where
      hexadecimal byte = "0x" ++ map (intToDigit . fromIntegral) [byte `quot` 16, byte `rem` 16]

instance Semigroup ByteArray where
  one <> other = mconcat [one, other]

instance Monoid ByteArray where
  mempty = emptyByteArray
  mconcat parts = runByteArray $ do
    target <- newByteArray (sum (map sizeofByteArray parts))
    let append !offset part =
          (offset + sizeofByteArray part) <$ copyByteArray target offset part 0 (sizeofByteArray part)
    target <$ foldM_ append 0 parts

instance IsList ByteArray where
  type Item ByteArray = Word8
  fromList = byteArrayFromList
  fromListN = byteArrayFromListN
  toList = foldrByteArray (:) []

instance NFData ByteArray where
  rnf = rwhnf

instance Eq (MutableByteArray s) where
  (==) = sameMutableByteArray

instance NFData (MutableByteArray s) where
  rnf = rwhnf
