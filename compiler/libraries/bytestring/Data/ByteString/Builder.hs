{-# LANGUAGE MagicHash #-}

-- | Building byte strings from pieces, in time linear in the result.
module Data.ByteString.Builder
  ( Builder, toLazyByteString, hPutBuilder, byteString, byteStringHex, lazyByteString, lazyByteStringHex
  , shortByteString, string7, string8, stringUtf8, integerDec, doubleDec, floatDec, int8, int16LE, int16BE, int32LE
  , int32BE, int64LE, int64BE, int8HexFixed, int16HexFixed, int32HexFixed, int64HexFixed, int8Dec, int16Dec, int32Dec
  , int64Dec, intDec, word8, word16LE, word16BE, word32LE, word32BE, word64LE, word64BE, word8HexFixed, word16HexFixed
  , word32HexFixed, word64HexFixed, word8Dec, word8Hex, word16Dec, word16Hex, word32Dec, word32Hex, word64Dec
  , word64Hex, wordDec, wordHex, floatLE, floatBE, floatHexFixed, doubleLE, doubleBE, doubleHexFixed, char7, char8
  , charUtf8
  ) where

import Data.ByteString.Builder.Internal
import Data.ByteString.Builder.Prim qualified as Prim
import Data.ByteString.Internal.Type (StrictByteString)
import Data.ByteString.Lazy.Internal
import Data.ByteString.Short.Internal (ShortByteString, asSlice)
import Data.Int
import Data.Word
import GHC.Base (Int (I#))
import GHC.IO.Handle.Types (Handle)
import GHC.Num.Integer (Integer (IS))
import Tenon.Packed.Builder qualified as Packed
import Tenon.Packed.Element (toSlice)
import Tenon.Packed.IO (putSlice)
import Tenon.Packed.Write

toLazyByteString :: Builder -> LazyByteString
toLazyByteString = toChunksOf defaultChunkSize

hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder handle (Builder builder) = mapM_ (putSlice handle) (Packed.toSlices defaultChunkSize builder)

byteString, byteStringHex :: StrictByteString -> Builder
byteString = Builder . Packed.copyOf . toSlice
byteStringHex = Prim.primMapByteStringFixed Prim.word8HexFixed

lazyByteString, lazyByteStringHex :: LazyByteString -> Builder
lazyByteString = foldrChunks ((<>) . byteString) mempty
lazyByteStringHex = Prim.primMapLazyByteStringFixed Prim.word8HexFixed

shortByteString :: ShortByteString -> Builder
shortByteString = Builder . Packed.copyOf . asSlice

integerDec :: Integer -> Builder
integerDec (IS number) = intDec (I# number)
integerDec number = string8 (show number)

doubleDec :: Double -> Builder
doubleDec = Builder . Packed.bounded . doubleDecimal

floatDec :: Float -> Builder
floatDec = Builder . Packed.bounded . floatDecimal

int8, int8HexFixed, int8Dec :: Int8 -> Builder
int8 = primFixed Prim.int8
int8HexFixed = primFixed Prim.int8HexFixed
int8Dec = primBounded Prim.int8Dec

int16LE, int16BE, int16HexFixed, int16Dec :: Int16 -> Builder
int16LE = primFixed Prim.int16LE
int16BE = primFixed Prim.int16BE
int16HexFixed = primFixed Prim.int16HexFixed
int16Dec = primBounded Prim.int16Dec

int32LE, int32BE, int32HexFixed, int32Dec :: Int32 -> Builder
int32LE = primFixed Prim.int32LE
int32BE = primFixed Prim.int32BE
int32HexFixed = primFixed Prim.int32HexFixed
int32Dec = primBounded Prim.int32Dec

int64LE, int64BE, int64HexFixed, int64Dec :: Int64 -> Builder
int64LE = primFixed Prim.int64LE
int64BE = primFixed Prim.int64BE
int64HexFixed = primFixed Prim.int64HexFixed
int64Dec = primBounded Prim.int64Dec

intDec :: Int -> Builder
intDec = primBounded Prim.intDec

word8, word8HexFixed, word8Dec, word8Hex :: Word8 -> Builder
word8 = primFixed Prim.word8
word8HexFixed = primFixed Prim.word8HexFixed
word8Dec = primBounded Prim.word8Dec
word8Hex = primBounded Prim.word8Hex

word16LE, word16BE, word16HexFixed, word16Dec, word16Hex :: Word16 -> Builder
word16LE = primFixed Prim.word16LE
word16BE = primFixed Prim.word16BE
word16HexFixed = primFixed Prim.word16HexFixed
word16Dec = primBounded Prim.word16Dec
word16Hex = primBounded Prim.word16Hex

word32LE, word32BE, word32HexFixed, word32Dec, word32Hex :: Word32 -> Builder
word32LE = primFixed Prim.word32LE
word32BE = primFixed Prim.word32BE
word32HexFixed = primFixed Prim.word32HexFixed
word32Dec = primBounded Prim.word32Dec
word32Hex = primBounded Prim.word32Hex

word64LE, word64BE, word64HexFixed, word64Dec, word64Hex :: Word64 -> Builder
word64LE = primFixed Prim.word64LE
word64BE = primFixed Prim.word64BE
word64HexFixed = primFixed Prim.word64HexFixed
word64Dec = primBounded Prim.word64Dec
word64Hex = primBounded Prim.word64Hex

wordDec, wordHex :: Word -> Builder
wordDec = primBounded Prim.wordDec
wordHex = primBounded Prim.wordHex

floatLE, floatBE, floatHexFixed :: Float -> Builder
floatLE = primFixed Prim.floatLE
floatBE = primFixed Prim.floatBE
floatHexFixed = primFixed Prim.floatHexFixed

doubleLE, doubleBE, doubleHexFixed :: Double -> Builder
doubleLE = primFixed Prim.doubleLE
doubleBE = primFixed Prim.doubleBE
doubleHexFixed = primFixed Prim.doubleHexFixed

char7, char8, charUtf8 :: Char -> Builder
char7 = primFixed Prim.char7
char8 = primFixed Prim.char8
charUtf8 = primBounded Prim.charUtf8
