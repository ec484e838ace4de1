{-# LANGUAGE CPP, MagicHash, NoImplicitPrelude #-}

-- | Unsigned integers of fixed widths, with their constructors. Each holds a whole machine word that is in range.
module GHC.Word
  ( Word (..), Word8 (..), Word16 (..), Word32 (..), Word64 (..)
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import GHC.Internal.Sized
import GHC.Prim.Compound (byteSwap16#, byteSwap32#)

#define SIGNED False

data Word8 = W8# Word#

widen8 :: Word8 -> Word
widen8 (W8# x) = W# x

narrow8 :: Word -> Word8
narrow8 (W# x) = W8# (narrow8Word# x)

#define SIZED Word8
#define NAME "Word8"
#define WIDTH 8
#define WIDEN widen8
#define NARROW narrow8
#include "SizedInteger.h"

data Word16 = W16# Word#

widen16 :: Word16 -> Word
widen16 (W16# x) = W# x

narrow16 :: Word -> Word16
narrow16 (W# x) = W16# (narrow16Word# x)

#define SIZED Word16
#define NAME "Word16"
#define WIDTH 16
#define WIDEN widen16
#define NARROW narrow16
#include "SizedInteger.h"

data Word32 = W32# Word#

widen32 :: Word32 -> Word
widen32 (W32# x) = W# x

narrow32 :: Word -> Word32
narrow32 (W# x) = W32# (narrow32Word# x)

#define SIZED Word32
#define NAME "Word32"
#define WIDTH 32
#define WIDEN widen32
#define NARROW narrow32
#include "SizedInteger.h"

data Word64 = W64# Word#

widen64 :: Word64 -> Word
widen64 (W64# x) = W# x

narrow64 :: Word -> Word64
narrow64 (W# x) = W64# x

#define SIZED Word64
#define NAME "Word64"
#define WIDTH 64
#define WIDEN widen64
#define NARROW narrow64
#include "SizedInteger.h"

byteSwap16 :: Word16 -> Word16
byteSwap16 (W16# x) = narrow16 (W# (byteSwap16# x))

byteSwap32 :: Word32 -> Word32
byteSwap32 (W32# x) = narrow32 (W# (byteSwap32# x))

byteSwap64 :: Word64 -> Word64
byteSwap64 (W64# x) = narrow64 (W# (byteSwap# x))

bitReverse8 :: Word8 -> Word8
bitReverse8 x = fromIntegral (bitReverse64 (fromIntegral x) `unsafeShiftR` 56)

bitReverse16 :: Word16 -> Word16
bitReverse16 x = fromIntegral (bitReverse64 (fromIntegral x) `unsafeShiftR` 48)

bitReverse32 :: Word32 -> Word32
bitReverse32 x = fromIntegral (bitReverse64 (fromIntegral x) `unsafeShiftR` 32)

bitReverse64 :: Word64 -> Word64
bitReverse64 =
  exchange 1 0x5555555555555555 . exchange 2 0x3333333333333333 . exchange 4 0x0F0F0F0F0F0F0F0F . byteSwap64
  where
    exchange width mask x = unsafeShiftR x width .&. mask .|. unsafeShiftL (x .&. mask) width
