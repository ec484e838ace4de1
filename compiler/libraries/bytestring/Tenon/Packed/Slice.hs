{-# LANGUAGE MagicHash, UnboxedTuples, UnliftedFFITypes #-}

-- | Stretches of byte arrays, which both @ByteString@ and @Text@ are. Nothing here checks a bound.
module Tenon.Packed.Slice
  ( Slice (..), Pinning (..), Buffer (..), Scratch, Service, serve, run
  , emptySlice, size, byteAt, between, takeBytes, dropBytes, isPrefix, isSuffix
  , findByte, findLastByte, countByte, findSlice, findLastSlice
  , allocate, capacity, writeByte, copySlice, freeze, create, copy, append, pin, fromAddress, fromLiteral
  , Sink (..), newSink, reserve, pushSlice, finish
  ) where

import GHC.Base hiding (mapM, sequence)
import GHC.Internal.Buffer (Buffer (..), Scratch, effect, newBuffer)
import GHC.Ptr

-- | An array, an offset and a length.
data Slice = Slice ByteArray# Int# Int#

data Pinning = Pinned | Movable

instance Eq Slice where
  a@(Slice _ _ n) == b@(Slice _ _ m) = isTrue# (n ==# m) && compareStarts a b (I# n) == 0

instance Ord Slice where
  compare a b = case compareStarts a b (min (size a) (size b)) of
    0 -> compare (size a) (size b)
    order -> compare order 0

compareStarts :: Slice -> Slice -> Int -> Int
compareStarts (Slice a i _) (Slice b j _) (I# count) = I# (compareByteArrays# a i b j count)

-- | A runtime service whose first arguments are the parts of a slice.
type Service result = ByteArray# -> Int# -> Int# -> result

serve :: Service result -> Slice -> result
serve service (Slice array offset count) = service array offset count
{-# INLINE serve #-}

-- | The result of an action whose only effect is to fill fresh arrays.
run :: IO a -> a
run action = case runRW# (unIO action) of (# _, result #) -> result
{-# INLINE run #-}

emptySlice :: Slice
emptySlice = create Pinned 0 (\_ -> pure ())
{-# NOINLINE emptySlice #-}

size :: Slice -> Int
size (Slice _ _ count) = I# count

byteAt :: Slice -> Int -> Int
byteAt (Slice array offset _) (I# index) = I# (word2Int# (indexWord8Array# array (offset +# index)))

between :: Int -> Int -> Slice -> Slice
between (I# start) (I# end) (Slice array offset _) = Slice array (offset +# start) (end -# start)

takeBytes, dropBytes :: Int -> Slice -> Slice
takeBytes count slice = between 0 count slice
dropBytes count slice = between count (size slice) slice

isPrefix, isSuffix :: Slice -> Slice -> Bool
isPrefix part whole = size part <= size whole && compareStarts part whole (size part) == 0
isSuffix part whole = size part <= size whole && part == dropBytes (size whole - size part) whole

foreign import ccall unsafe "tenon_find_byte" findByteService :: Service (Int -> Int)
foreign import ccall unsafe "tenon_find_last_byte" findLastByteService :: Service (Int -> Int)
foreign import ccall unsafe "tenon_count_byte" countByteService :: Service (Int -> Int)
foreign import ccall unsafe "tenon_find_slice" findSliceService :: Service (Service Int)
foreign import ccall unsafe "tenon_find_last_slice" findLastSliceService :: Service (Service Int)

-- | A search gives -1 where it finds nothing.
findByte, findLastByte, countByte :: Int -> Slice -> Int
findByte byte slice = serve findByteService slice byte
findLastByte byte slice = serve findLastByteService slice byte
countByte byte slice = serve countByteService slice byte

findSlice, findLastSlice :: Slice -> Slice -> Int
findSlice needle slice = serve (serve findSliceService slice) needle
findLastSlice needle slice = serve (serve findLastSliceService slice) needle

-- * Making slices

allocate :: Pinning -> Int -> IO Buffer
allocate Movable count = newBuffer count
allocate Pinned (I# count) =
  IO (\s -> case newPinnedByteArray# count s of (# later, array #) -> (# later, Buffer array #))

capacity :: Buffer -> Int
capacity (Buffer array) = I# (sizeofMutableByteArray# array)

-- | Takes the place, then the byte.
writeByte :: Buffer -> Int -> Int -> IO ()
writeByte (Buffer array) (I# index) (I# byte) = effect (\s -> writeInt8Array# array index byte s)

copySlice :: Buffer -> Int -> Slice -> IO ()
copySlice (Buffer target) (I# at) (Slice array offset count) =
  effect (\s -> copyByteArray# array offset target at count s)

-- | The first so many bytes, which must not be written again.
freeze :: Buffer -> Int -> IO Slice
freeze (Buffer array) (I# count) =
  IO (\s -> case unsafeFreezeByteArray# array s of (# later, frozen #) -> (# later, Slice frozen 0# count #))

create :: Pinning -> Int -> (Buffer -> IO ()) -> Slice
create pinning count fill = run (allocate pinning count >>= \buffer -> fill buffer >> freeze buffer count)
{-# INLINE create #-}

copy :: Pinning -> Slice -> Slice
copy pinning slice = create pinning (size slice) (\buffer -> copySlice buffer 0 slice)

append :: Pinning -> Slice -> Slice -> Slice
append pinning a b
  | size a == 0 = b
  | size b == 0 = a
  | otherwise = create pinning (size a + size b) (\buffer -> copySlice buffer 0 a >> copySlice buffer (size a) b)

-- | The same bytes at an address that does not change.
pin :: Slice -> Slice
pin slice@(Slice array _ _) = if isTrue# (isByteArrayPinned# array) then slice else copy Pinned slice

-- | Copies so many bytes.
fromAddress :: Pinning -> Ptr a -> Int -> IO Slice
fromAddress pinning (Ptr address) count@(I# bytes) = do
  buffer@(Buffer array) <- allocate pinning count
  effect (copyAddrToByteArray# address array 0# bytes)
  freeze buffer count

-- | Copies terminated bytes.
fromLiteral :: Pinning -> Addr# -> Slice
fromLiteral pinning bytes = run (fromAddress pinning (Ptr bytes) (I# (cstringLength# bytes)))
{-# NOINLINE fromLiteral #-}

-- * Slices whose size is not known ahead

-- | A buffer that doubles when it is full, and how much of it is used.
data Sink = Sink Scratch Int#

-- | Takes a guess at the size.
newSink :: Int -> IO Sink
newSink guess = newBuffer guess >>= \(Buffer array) -> pure (Sink array 0#)

-- | Makes room for so many more bytes, lets an action write at an offset, and takes from it how many it wrote.
reserve :: Int -> Sink -> (Buffer -> Int -> IO Int) -> IO Sink
reserve room (Sink array used) write = do
  buffer@(Buffer current) <-
    if I# used + room <= capacity (Buffer array) then pure (Buffer array) else grow (Buffer array) (I# used) room
  I# written <- write buffer (I# used)
  pure (Sink current (used +# written))
{-# INLINE reserve #-}

grow :: Buffer -> Int -> Int -> IO Buffer
grow buffer used room = do
  larger <- newBuffer (max (2 * used) (used + room))
  freeze buffer used >>= copySlice larger 0
  pure larger
{-# NOINLINE grow #-}

pushSlice :: Sink -> Slice -> IO Sink
pushSlice sink slice = reserve (size slice) sink (\buffer at -> size slice <$ copySlice buffer at slice)
{-# INLINE pushSlice #-}

-- | Copies the result where its buffer would move, or is mostly empty.
finish :: Pinning -> Sink -> IO Slice
finish pinning (Sink array used) = do
  let wasteful = capacity (Buffer array) > 2 * I# used + 32
  slice <- freeze (Buffer array) (I# used)
  pure $! case pinning of
    _ | wasteful -> copy pinning slice
    Pinned -> pin slice
    Movable -> slice
