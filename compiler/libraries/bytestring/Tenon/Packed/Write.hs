{-# LANGUAGE MagicHash, UnliftedFFITypes #-}

-- | Writing numbers into a buffer. Each writer takes an offset and gives how many bytes it wrote, at most 32.
module Tenon.Packed.Write
  ( Write, signedDecimal, unsignedDecimal, doubleDecimal, floatDecimal, hexadecimal, fixedHexadecimal
  , littleEndian, bigEndian
  ) where

import Data.Bits
import GHC.Float.Services
import Tenon.Packed.Slice

type Write = Buffer -> Int -> IO Int

foreign import ccall unsafe "tenon_show_int" writeInt :: Int -> Int -> Scratch -> IO Int
foreign import ccall unsafe "tenon_show_word" writeWord :: Word -> Int -> Scratch -> IO Int

signedDecimal, unsignedDecimal, hexadecimal :: Integral a => a -> Write
signedDecimal number (Buffer array) offset = writeInt (fromIntegral number) offset array
unsignedDecimal number (Buffer array) offset = writeWord (fromIntegral number) offset array
hexadecimal number = fixedHexadecimal (max 1 (16 - countLeadingZeros (fromIntegral number :: Word) `quot` 4)) number

doubleDecimal :: Double -> Write
doubleDecimal number (Buffer array) offset = writeDouble number offset array

floatDecimal :: Float -> Write
floatDecimal number (Buffer array) offset = writeFloat number offset array

-- | Each takes the number of digits or bytes.
fixedHexadecimal, littleEndian, bigEndian :: Integral a => Int -> a -> Write
fixedHexadecimal count number = bytes count (\index -> digit (unsafeShiftR (fromIntegral number) (4 * (count - 1 - index)) .&. 15))
  where
    digit value = if value < 10 then 48 + value else 87 + value
littleEndian count number = bytes count (\index -> unsafeShiftR (fromIntegral number) (8 * index))
bigEndian count number = bytes count (\index -> unsafeShiftR (fromIntegral number) (8 * (count - 1 - index)))
{-# INLINE littleEndian #-}
{-# INLINE bigEndian #-}

bytes :: Int -> (Int -> Int) -> Write
bytes count byte buffer offset = go 0
  where
    go index = if index < count then writeByte buffer (offset + index) (byte index) >> go (index + 1) else pure count
{-# INLINE bytes #-}
