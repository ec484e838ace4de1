{-# LANGUAGE MagicHash, UnliftedFFITypes #-}

-- | Writing numbers into a buffer. Each writer takes an offset and gives how many bytes it wrote, at most 32.
module Tenon.Packed.Write
  ( Write, signedDecimal, unsignedDecimal, doubleDecimal, floatDecimal, hexadecimal, fixedHexadecimal
  , littleEndian, bigEndian, overshoot
  ) where

import Data.Bits
import Data.Word (byteSwap64)
import GHC.Base (Int (I#), Word (W#), writeWord8ArrayAsWord#)
import GHC.Float.Services
import GHC.Internal.Buffer (effect)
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
fixedHexadecimal count number buffer offset = go (count - 1) (fromIntegral number)
  where
    go index rest
      | index < 0 = pure count
      | digit <- rest .&. 15 =
          writeByte buffer (offset + index) (digit + if digit < 10 then 48 else 87)
            >> go (index - 1) (unsafeShiftR rest 4)
littleEndian count number (Buffer array) (I# offset) = case fromIntegral number of
  W# word -> count <$ effect (\s -> writeWord8ArrayAsWord# array offset word s)
bigEndian count number = littleEndian count (byteSwap64 (unsafeShiftL (fromIntegral number) (64 - 8 * count)))
{-# INLINE littleEndian #-}
{-# INLINE bigEndian #-}

-- | How far a writer may scribble beyond the bytes that it counts.
overshoot :: Int
overshoot = 8
