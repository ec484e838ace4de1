-- | Encodings of a bounded size, which compose without a check between them.
module Data.ByteString.Builder.Prim
  ( BoundedPrim, FixedPrim, (>$<), (>*<), emptyB, emptyF, eitherB, condB, liftFixedToBounded, primBounded, primFixed
  , primMapListBounded, primMapListFixed, primUnfoldrBounded, primUnfoldrFixed, primMapByteStringBounded
  , primMapByteStringFixed, primMapLazyByteStringBounded, primMapLazyByteStringFixed, int8, int16LE, int16BE
  , int16Host, int32LE, int32BE, int32Host, int64LE, int64BE, int64Host, intHost, int8HexFixed, int16HexFixed
  , int32HexFixed, int64HexFixed, int8Dec, int16Dec, int32Dec, int64Dec, intDec, word8, word16LE, word16BE, word16Host
  , word32LE, word32BE, word32Host, word64LE, word64BE, word64Host, wordHost, word8HexFixed, word16HexFixed
  , word32HexFixed, word64HexFixed, word8Dec, word8Hex, word16Dec, word16Hex, word32Dec, word32Hex, word64Dec
  , word64Hex, wordDec, wordHex, floatLE, floatBE, floatHost, floatHexFixed, doubleLE, doubleBE, doubleHost
  , doubleHexFixed, char7, char8, charUtf8
  ) where

import Data.Bits ((.&.))
import Data.ByteString.Builder.Internal
import Data.ByteString.Internal.Type (StrictByteString)
import Data.ByteString.Lazy.Internal (LazyByteString)
import Data.Char (ord)
import Data.Int
import Data.List (unfoldr)
import Data.Word
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import Tenon.Packed.Lazy qualified as Lazy
import Tenon.Packed.Strict qualified as Strict
import Tenon.Packed.Write

infixl 4 >$<
infixr 5 >*<

class Encoding f where
  -- | Encodes what a function makes of the value.
  (>$<) :: (b -> a) -> f a -> f b

  -- | One encoding after another.
  (>*<) :: f a -> f b -> f (a, b)

instance Encoding BoundedPrim where
  convert >$< BoundedPrim most write = BoundedPrim most (write . convert)
  BoundedPrim mostA writeA >*< BoundedPrim mostB writeB = BoundedPrim (mostA + mostB) $ \(a, b) buffer offset -> do
    written <- writeA a buffer offset
    (written +) <$> writeB b buffer (offset + written)
  {-# INLINE (>$<) #-}
  {-# INLINE (>*<) #-}

instance Encoding FixedPrim where
  convert >$< FixedPrim encoding = FixedPrim (convert >$< encoding)
  FixedPrim first >*< FixedPrim second = FixedPrim (first >*< second)
  {-# INLINE (>$<) #-}
  {-# INLINE (>*<) #-}

emptyB :: BoundedPrim a
emptyB = BoundedPrim 0 (\_ _ _ -> pure 0)

emptyF :: FixedPrim a
emptyF = FixedPrim emptyB

eitherB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (Either a b)
eitherB (BoundedPrim mostA writeA) (BoundedPrim mostB writeB) = BoundedPrim (max mostA mostB) (either writeA writeB)
{-# INLINE eitherB #-}

condB :: (a -> Bool) -> BoundedPrim a -> BoundedPrim a -> BoundedPrim a
condB test yes no = (\value -> if test value then Left value else Right value) >$< eitherB yes no
{-# INLINE condB #-}

liftFixedToBounded :: FixedPrim a -> BoundedPrim a
liftFixedToBounded (FixedPrim encoding) = encoding

primUnfoldrBounded :: BoundedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrBounded encoding step = primMapListBounded encoding . unfoldr step

primUnfoldrFixed :: FixedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrFixed = primUnfoldrBounded . liftFixedToBounded

primMapByteStringBounded :: BoundedPrim Word8 -> StrictByteString -> Builder
primMapByteStringBounded encoding = primMapListBounded encoding . Strict.unpack

primMapByteStringFixed :: FixedPrim Word8 -> StrictByteString -> Builder
primMapByteStringFixed = primMapByteStringBounded . liftFixedToBounded

primMapLazyByteStringBounded :: BoundedPrim Word8 -> LazyByteString -> Builder
primMapLazyByteStringBounded encoding = primMapListBounded encoding . Lazy.unpack

primMapLazyByteStringFixed :: FixedPrim Word8 -> LazyByteString -> Builder
primMapLazyByteStringFixed = primMapLazyByteStringBounded . liftFixedToBounded

fixed :: Int -> (Int -> a -> Write) -> FixedPrim a
fixed count write = FixedPrim (BoundedPrim count (write count))
{-# INLINE fixed #-}

int8, int8HexFixed :: FixedPrim Int8
int8 = fixed 1 littleEndian
int8HexFixed = fixed 2 fixedHexadecimal

int16LE, int16BE, int16Host, int16HexFixed :: FixedPrim Int16
int16LE = fixed 2 littleEndian
int16BE = fixed 2 bigEndian
int16Host = fixed 2 littleEndian
int16HexFixed = fixed 4 fixedHexadecimal

int32LE, int32BE, int32Host, int32HexFixed :: FixedPrim Int32
int32LE = fixed 4 littleEndian
int32BE = fixed 4 bigEndian
int32Host = fixed 4 littleEndian
int32HexFixed = fixed 8 fixedHexadecimal

int64LE, int64BE, int64Host, int64HexFixed :: FixedPrim Int64
int64LE = fixed 8 littleEndian
int64BE = fixed 8 bigEndian
int64Host = fixed 8 littleEndian
int64HexFixed = fixed 16 fixedHexadecimal

intHost :: FixedPrim Int
intHost = fixed 8 littleEndian

int8Dec :: BoundedPrim Int8
int8Dec = BoundedPrim 20 signedDecimal

int16Dec :: BoundedPrim Int16
int16Dec = BoundedPrim 20 signedDecimal

int32Dec :: BoundedPrim Int32
int32Dec = BoundedPrim 20 signedDecimal

int64Dec :: BoundedPrim Int64
int64Dec = BoundedPrim 20 signedDecimal

intDec :: BoundedPrim Int
intDec = BoundedPrim 20 signedDecimal

word8, word8HexFixed :: FixedPrim Word8
word8 = fixed 1 littleEndian
word8HexFixed = fixed 2 fixedHexadecimal

word16LE, word16BE, word16Host, word16HexFixed :: FixedPrim Word16
word16LE = fixed 2 littleEndian
word16BE = fixed 2 bigEndian
word16Host = fixed 2 littleEndian
word16HexFixed = fixed 4 fixedHexadecimal

word32LE, word32BE, word32Host, word32HexFixed :: FixedPrim Word32
word32LE = fixed 4 littleEndian
word32BE = fixed 4 bigEndian
word32Host = fixed 4 littleEndian
word32HexFixed = fixed 8 fixedHexadecimal

word64LE, word64BE, word64Host, word64HexFixed :: FixedPrim Word64
word64LE = fixed 8 littleEndian
word64BE = fixed 8 bigEndian
word64Host = fixed 8 littleEndian
word64HexFixed = fixed 16 fixedHexadecimal

wordHost :: FixedPrim Word
wordHost = fixed 8 littleEndian

word8Dec, word8Hex :: BoundedPrim Word8
word8Dec = BoundedPrim 20 unsignedDecimal
word8Hex = BoundedPrim 16 hexadecimal

word16Dec, word16Hex :: BoundedPrim Word16
word16Dec = BoundedPrim 20 unsignedDecimal
word16Hex = BoundedPrim 16 hexadecimal

word32Dec, word32Hex :: BoundedPrim Word32
word32Dec = BoundedPrim 20 unsignedDecimal
word32Hex = BoundedPrim 16 hexadecimal

word64Dec, word64Hex :: BoundedPrim Word64
word64Dec = BoundedPrim 20 unsignedDecimal
word64Hex = BoundedPrim 16 hexadecimal

wordDec, wordHex :: BoundedPrim Word
wordDec = BoundedPrim 20 unsignedDecimal
wordHex = BoundedPrim 16 hexadecimal

floatLE, floatBE, floatHost, floatHexFixed :: FixedPrim Float
floatLE = castFloatToWord32 >$< word32LE
floatBE = castFloatToWord32 >$< word32BE
floatHost = castFloatToWord32 >$< word32Host
floatHexFixed = castFloatToWord32 >$< word32HexFixed

doubleLE, doubleBE, doubleHost, doubleHexFixed :: FixedPrim Double
doubleLE = castDoubleToWord64 >$< word64LE
doubleBE = castDoubleToWord64 >$< word64BE
doubleHost = castDoubleToWord64 >$< word64Host
doubleHexFixed = castDoubleToWord64 >$< word64HexFixed

char7, char8 :: FixedPrim Char
char7 = (.&. 0x7F) . ord >$< fixed 1 littleEndian
char8 = ord >$< fixed 1 littleEndian

charUtf8 :: BoundedPrim Char
charUtf8 = utf8Character
