-- | Control over a builder's chunks, and numbers in the machine's byte order.
module Data.ByteString.Builder.Extra
  ( AllocationStrategy, smallChunkSize, defaultChunkSize, safeStrategy, untrimmedStrategy, toLazyByteStringWith, flush
  , byteStringCopy, byteStringInsert, byteStringThreshold, lazyByteStringCopy, lazyByteStringInsert
  , lazyByteStringThreshold, int16Host, int32Host, int64Host, intHost, word16Host, word32Host, word64Host, wordHost
  , floatHost, doubleHost
  ) where

import Data.ByteString.Builder (byteString, lazyByteString)
import Data.ByteString.Builder.Internal
import Data.ByteString.Builder.Prim qualified as Prim
import Data.ByteString.Internal.Type (StrictByteString)
import Data.ByteString.Lazy.Internal
import Data.Int
import Data.Word
import Tenon.Packed.Builder qualified as Packed
import Tenon.Packed.Element (byteSize, toSlice)

newtype AllocationStrategy = AllocationStrategy Int

-- | Take the size of the first buffer, which Tenon chooses itself, and that of the others.
safeStrategy, untrimmedStrategy :: Int -> Int -> AllocationStrategy
safeStrategy _ = AllocationStrategy
untrimmedStrategy = safeStrategy

-- | Takes what follows the builder's bytes.
toLazyByteStringWith :: AllocationStrategy -> LazyByteString -> Builder -> LazyByteString
toLazyByteStringWith (AllocationStrategy chunkSize) rest builder = toChunksOf chunkSize builder <> rest

-- | Ends the current chunk.
flush :: Builder
flush = Builder Packed.flush

-- | Inserting makes the string a chunk of its own.
byteStringCopy, byteStringInsert :: StrictByteString -> Builder
byteStringCopy = byteString
byteStringInsert = Builder . Packed.insert . toSlice

-- | Copies a string up to the given length, and inserts a longer one.
byteStringThreshold :: Int -> StrictByteString -> Builder
byteStringThreshold limit string = if byteSize string <= limit then byteStringCopy string else byteStringInsert string

lazyByteStringCopy, lazyByteStringInsert :: LazyByteString -> Builder
lazyByteStringCopy = lazyByteString
lazyByteStringInsert = lazyByteStringThreshold 0

lazyByteStringThreshold :: Int -> LazyByteString -> Builder
lazyByteStringThreshold limit = foldrChunks ((<>) . byteStringThreshold limit) mempty

int16Host :: Int16 -> Builder
int16Host = primFixed Prim.int16Host

int32Host :: Int32 -> Builder
int32Host = primFixed Prim.int32Host

int64Host :: Int64 -> Builder
int64Host = primFixed Prim.int64Host

intHost :: Int -> Builder
intHost = primFixed Prim.intHost

word16Host :: Word16 -> Builder
word16Host = primFixed Prim.word16Host

word32Host :: Word32 -> Builder
word32Host = primFixed Prim.word32Host

word64Host :: Word64 -> Builder
word64Host = primFixed Prim.word64Host

wordHost :: Word -> Builder
wordHost = primFixed Prim.wordHost

floatHost :: Float -> Builder
floatHost = primFixed Prim.floatHost

doubleHost :: Double -> Builder
doubleHost = primFixed Prim.doubleHost
