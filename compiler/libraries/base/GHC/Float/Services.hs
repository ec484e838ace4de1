{-# LANGUAGE MagicHash, NoImplicitPrelude, UnliftedFFITypes #-}

-- | The decimal digits of floating-point numbers, which the runtime works out.
module GHC.Float.Services (showsDouble, showsFloat, doubleDigits, floatDigits10, writeDouble, writeFloat) where

import GHC.Base
import GHC.Internal.Scratch
import GHC.Num

-- | Write at most 32 bytes at an offset, and return how many.
foreign import ccall unsafe "tenon_show_double" writeDouble :: Double -> Int -> Scratch -> IO Int
foreign import ccall unsafe "tenon_show_float" writeFloat :: Float -> Int -> Scratch -> IO Int
foreign import ccall unsafe "tenon_double_digits" decimalOfDouble :: Double -> Scratch -> IO Int
foreign import ccall unsafe "tenon_float_digits" decimalOfFloat :: Float -> Scratch -> IO Int

-- | What 'show' gives, without parentheses.
showsDouble :: Double -> String -> String
showsDouble x rest = showsWritten 32# (writeDouble x 0) rest

showsFloat :: Float -> String -> String
showsFloat x rest = showsWritten 32# (writeFloat x 0) rest

-- | @floatToDigits 10@, of a finite positive number.
doubleDigits :: Double -> ([Int], Int)
doubleDigits x = withScratch 8# (decimalOfDouble x) splitDigits

floatDigits10 :: Float -> ([Int], Int)
floatDigits10 x = withScratch 8# (decimalOfFloat x) splitDigits

splitDigits :: ByteArray# -> Int -> ([Int], Int)
splitDigits stored = go [] (I# (indexIntArray# stored 0#))
  where
    go digits !point 0 = (digits, point)
    go digits point n = case remInt n 10 of !digit -> go (digit : digits) (point + 1) (quotInt n 10)
