{-# LANGUAGE CPP, MagicHash, RoleAnnotations, UnboxedTuples, UndecidableInstances #-}

-- | Arrays of unboxed elements. A 'Bool' takes one bit.
module Data.Array.Internal.Unboxed
  ( UArray (..), STUArray (..), IOUArray (..), unsafeNewArraySTUArray_, safe_scale
  , unsafeFreezeSTUArray, unsafeThawSTUArray, freezeSTUArray, thawSTUArray, castSTUArray, castIOUArray
  , unsafeArrayUArray, unsafeReplaceUArray, unsafeAccumUArray, unsafeAccumArrayUArray, eqUArray, cmpUArray
  ) where

import Control.Monad.ST (stToIO)
import Data.Array.Internal.Immutable
import Data.Array.Internal.Mutable
import GHC.Arr (Ix (..), safeRangeSize)
import GHC.Exts
import GHC.Int
import GHC.ST (ST (..), runST)
import GHC.Stable (StablePtr (..))
import GHC.Word
import Text.Read (Read (..))

type role UArray nominal nominal

-- | The bounds, the number of elements, and their bytes.
data UArray i e = UArray !i !i {-# UNPACK #-} !Int ByteArray#

type role STUArray nominal nominal nominal

data STUArray s i e = STUArray !i !i {-# UNPACK #-} !Int (MutableByteArray# s)

newtype IOUArray i e = IOUArray (STUArray RealWorld i e) deriving (Eq)

instance Eq (STUArray s i e) where
  STUArray _ _ _ one == STUArray _ _ _ other = isTrue# (sameMutableByteArray# one other)

instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where
  (==) = eqUArray

instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where
  compare = cmpUArray

instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where
  showsPrec = showsIArray

instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where
  readPrec = readIArray

eqUArray :: (IArray UArray e, Ix i, Eq e) => UArray i e -> UArray i e -> Bool
eqUArray one other
  | numElements one == 0 = numElements other == 0
  | otherwise = bounds one == bounds other && all (\i -> unsafeAt one i == unsafeAt other i) [0 .. numElements one - 1]

cmpUArray :: (IArray UArray e, Ix i, Ord e) => UArray i e -> UArray i e -> Ordering
cmpUArray one other
  | bounds one == bounds other = mconcat [compare (unsafeAt one i) (unsafeAt other i) | i <- [0 .. numElements one - 1]]
  | otherwise = compare (assocs one) (assocs other)

-- | The product of an element's size and a count, checked for overflow.
safe_scale :: Int# -> Int# -> Int#
safe_scale size count
  | I# count <= maxBound `quot` I# size = size *# count
  | otherwise = case tooLarge (I# size) (I# count) of I# never -> never

tooLarge :: Int -> Int -> a
tooLarge size count =
  errorWithoutStackTrace ("Data.Array.Base.safe_scale: Overflow; scale: " ++ show size ++ ", n: " ++ show count)
{-# NOINLINE tooLarge #-}

-- | Takes the function from a number of elements to their bytes.
unsafeNewArraySTUArray_ :: Ix i => (i, i) -> (Int# -> Int#) -> ST s (STUArray s i e)
unsafeNewArraySTUArray_ limits@(lower, upper) bytesFor = case safeRangeSize limits of
  size@(I# count) -> ST $ \s -> case newByteArray# (bytesFor count) s of
    (# later, bytes #) -> (# later, STUArray lower upper size bytes #)
{-# INLINE unsafeNewArraySTUArray_ #-}

filledWith :: Int -> STUArray s i e -> ST s (STUArray s i e)
filledWith (I# byte) mutable@(STUArray _ _ _ bytes) = ST $ \s ->
  case setByteArray# bytes 0# (sizeofMutableByteArray# bytes) byte s of later -> (# later, mutable #)

unsafeFreezeSTUArray, freezeSTUArray :: STUArray s i e -> ST s (UArray i e)
unsafeFreezeSTUArray (STUArray lower upper size bytes) = ST $ \s -> case unsafeFreezeByteArray# bytes s of
  (# later, frozen #) -> (# later, UArray lower upper size frozen #)
freezeSTUArray mutable = unsafeFreezeSTUArray mutable >>= thawSTUArray >>= unsafeFreezeSTUArray

unsafeThawSTUArray, thawSTUArray :: UArray i e -> ST s (STUArray s i e)
unsafeThawSTUArray (UArray lower upper size bytes) = return (STUArray lower upper size (unsafeCoerce# bytes))
thawSTUArray (UArray lower upper size bytes) = ST $ \s -> case newByteArray# (sizeofByteArray# bytes) s of
  (# allocated, copy #) -> case copyByteArray# bytes 0# copy 0# (sizeofByteArray# bytes) allocated of
    later -> (# later, STUArray lower upper size copy #)

castSTUArray :: STUArray s i a -> ST s (STUArray s i b)
castSTUArray (STUArray lower upper size bytes) = return (STUArray lower upper size bytes)

castIOUArray :: IOUArray i a -> IO (IOUArray i b)
castIOUArray (IOUArray mutable) = IOUArray <$> stToIO (castSTUArray mutable)

unsafeArrayUArray :: (MArray (STUArray s) e (ST s), Ix i) => (i, i) -> [(Int, e)] -> e -> ST s (UArray i e)
unsafeArrayUArray limits entries initial = newArray limits initial >>= writeAll entries >>= unsafeFreezeSTUArray
{-# INLINE unsafeArrayUArray #-}

unsafeReplaceUArray :: (MArray (STUArray s) e (ST s), Ix i) => UArray i e -> [(Int, e)] -> ST s (UArray i e)
unsafeReplaceUArray values entries = thawSTUArray values >>= writeAll entries >>= unsafeFreezeSTUArray
{-# INLINE unsafeReplaceUArray #-}

unsafeAccumUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> e' -> e) -> UArray i e -> [(Int, e')] -> ST s (UArray i e)
unsafeAccumUArray combine values entries =
  thawSTUArray values >>= accumulateAll combine entries >>= unsafeFreezeSTUArray
{-# INLINE unsafeAccumUArray #-}

unsafeAccumArrayUArray
  :: (MArray (STUArray s) e (ST s), Ix i) => (e -> e' -> e) -> e -> (i, i) -> [(Int, e')] -> ST s (UArray i e)
unsafeAccumArrayUArray combine initial limits entries =
  newArray limits initial >>= accumulateAll combine entries >>= unsafeFreezeSTUArray
{-# INLINE unsafeAccumArrayUArray #-}

-- Each element type has instances of its own, so that programs can add more.

#define IMMUTABLE(TYPE, ELEMENT) \
instance IArray UArray (TYPE) where { \
  bounds (UArray lower upper _ _) = (lower, upper); \
  numElements (UArray _ _ size _) = size; \
  unsafeAt (UArray _ _ _ bytes) (I# i) = ELEMENT; \
  unsafeArray limits entries = runST (newArray_ limits >>= writeAll entries >>= unsafeFreezeSTUArray); \
  {-# INLINE unsafeArray #-}; \
  unsafeReplace values entries = runST (unsafeReplaceUArray values entries); \
  {-# INLINE unsafeReplace #-}; \
  unsafeAccum combine values entries = runST (unsafeAccumUArray combine values entries); \
  {-# INLINE unsafeAccum #-}; \
  unsafeAccumArray combine initial limits entries = runST (unsafeAccumArrayUArray combine initial limits entries); \
  {-# INLINE unsafeAccumArray #-} }

#define IN_IO(TYPE) \
instance MArray IOUArray (TYPE) IO where { \
  getBounds (IOUArray mutable) = stToIO (getBounds mutable); \
  getNumElements (IOUArray mutable) = stToIO (getNumElements mutable); \
  newArray limits x = IOUArray <$> stToIO (newArray limits x); \
  newArray_ limits = IOUArray <$> stToIO (newArray_ limits); \
  unsafeNewArray_ limits = IOUArray <$> stToIO (unsafeNewArray_ limits); \
  unsafeRead (IOUArray mutable) i = stToIO (unsafeRead mutable i); \
  unsafeWrite (IOUArray mutable) i x = stToIO (unsafeWrite mutable i x) }

#define IN_ST(TYPE, BYTES_FOR) \
instance MArray (STUArray s) (TYPE) (ST s) where { \
  getBounds (STUArray lower upper _ _) = return (lower, upper); \
  getNumElements (STUArray _ _ size _) = return size; \
  unsafeNewArray_ limits = unsafeNewArraySTUArray_ limits (BYTES_FOR); \
  newArray_ limits = unsafeNewArray_ limits >>= filledWith 0;

#define UNBOXED(TYPE, BOX, BYTES, NAME) \
IMMUTABLE(TYPE, BOX (index/**/NAME/**/Array# bytes i)); \
IN_IO(TYPE); \
IN_ST(TYPE, safe_scale BYTES) \
  unsafeRead (STUArray _ _ _ bytes) (I# i) = \
    ST (\s -> case read/**/NAME/**/Array# bytes i s of { (# later, x #) -> (# later, BOX x #) }); \
  unsafeWrite (STUArray _ _ _ bytes) (I# i) (BOX x) = \
    ST (\s -> case write/**/NAME/**/Array# bytes i x s of { later -> (# later, () #) }) }

-- The last argument is pasted into names, so no space comes before it.
UNBOXED(Int, I#, 8#,Int)
UNBOXED(Int8, I8#, 1#,Int8)
UNBOXED(Int16, I16#, 2#,Int16)
UNBOXED(Int32, I32#, 4#,Int32)
UNBOXED(Int64, I64#, 8#,Int64)
UNBOXED(Word, W#, 8#,Word)
UNBOXED(Word8, W8#, 1#,Word8)
UNBOXED(Word16, W16#, 2#,Word16)
UNBOXED(Word32, W32#, 4#,Word32)
UNBOXED(Word64, W64#, 8#,Word64)
UNBOXED(Float, F#, 4#,Float)
UNBOXED(Double, D#, 8#,Double)
UNBOXED(Char, C#, 4#,WideChar)
UNBOXED(Ptr a, Ptr, 8#,Addr)
UNBOXED(FunPtr a, FunPtr, 8#,Addr)
UNBOXED(StablePtr a, StablePtr, 8#,StablePtr)

IMMUTABLE(Bool, hasBit (indexWordArray# bytes (wordOf i)) i)
IN_IO(Bool)
IN_ST(Bool, \count -> (wordOf (count -# 1#) +# 1#) *# 8#)
  newArray limits x = unsafeNewArray_ limits >>= filledWith (if x then 255 else 0);
  unsafeRead (STUArray _ _ _ bytes) (I# i) =
    ST (\s -> case readWordArray# bytes (wordOf i) s of { (# later, word #)
      -> let !x = hasBit word i in (# later, x #) });
  unsafeWrite (STUArray _ _ _ bytes) (I# i) x = ST (writeBit bytes i x) }

wordOf :: Int# -> Int#
wordOf i = uncheckedIShiftRA# i 6#

hasBit :: Word# -> Int# -> Bool
hasBit word i = isTrue# (word2Int# (and# (uncheckedShiftRL# word (andI# i 63#)) 1##))

writeBit :: MutableByteArray# s -> Int# -> Bool -> State# s -> (# State# s, () #)
writeBit bytes i x s = case readWordArray# bytes (wordOf i) s of
  (# seen, word #) ->
    let bit = uncheckedShiftL# 1## (andI# i 63#)
     in case writeWordArray# bytes (wordOf i) (if x then or# word bit else and# word (not# bit)) seen of
          later -> (# later, () #)
{-# INLINE writeBit #-}
