{-# LANGUAGE DerivingStrategies, NoImplicitPrelude #-}

-- | Unbounded numbers that are never negative.
module GHC.Natural
  ( Natural, naturalFromInteger, naturalToInteger, naturalToWord, naturalToWordMaybe, wordToNatural
  , minusNaturalMaybe, powModNatural
  ) where

import Data.Bits
import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Num.Integer (integerPowMod)
import GHC.Read
import GHC.Real
import GHC.Show

newtype Natural = Natural Integer
  deriving newtype (Eq, Ord, Show, Real, Ix)

naturalFromInteger :: Integer -> Natural
naturalFromInteger n = if n < 0 then underflowError else Natural n

naturalToInteger :: Natural -> Integer
naturalToInteger (Natural n) = n

naturalToWord :: Natural -> Word
naturalToWord = fromIntegral

naturalToWordMaybe :: Natural -> Maybe Word
naturalToWordMaybe = toIntegralSized

wordToNatural :: Word -> Natural
wordToNatural = fromIntegral

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x >= y then Just (x - y) else Nothing

-- | @powModNatural base power modulus@.
powModNatural :: Natural -> Natural -> Natural -> Natural
powModNatural (Natural base) (Natural power) (Natural modulus)
  | modulus == 0 = divZeroError
  | otherwise = Natural (integerPowMod base power modulus)

lift2 :: (Integer -> Integer -> Integer) -> Natural -> Natural -> Natural
lift2 = coerce

instance Num Natural where
  (+) = lift2 (+)
  Natural x - Natural y = naturalFromInteger (x - y)
  (*) = lift2 (*)
  negate x = 0 - x
  abs x = x
  signum (Natural x) = Natural (signum x)
  fromInteger = naturalFromInteger

instance Integral Natural where
  quot = lift2 quot
  rem = lift2 rem
  div = quot
  mod = rem
  quotRem (Natural x) (Natural y) = coerce (quotRem x y)
  divMod = quotRem
  toInteger = naturalToInteger
  greatestCommonDivisor = lift2 gcd

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum n = if n < 0 then errorWithoutStackTrace "toEnum: unexpected negative Int" else fromIntegral n
  fromEnum = fromIntegral
  enumFrom (Natural from) = map Natural (enumFrom from)
  enumFromTo (Natural from) (Natural to) = map Natural (enumFromTo from to)
  enumFromThen from next
    | next >= from = map Natural (enumFromThen (toInteger from) (toInteger next))
    | otherwise = enumFromThenTo from next 0
  enumFromThenTo (Natural from) (Natural next) (Natural to) = map Natural (enumFromThenTo from next to)
  {-# INLINE enumFromTo #-}

instance Read Natural where
  readPrec = readPrec >>= \n -> if n >= 0 then pure (Natural n) else empty
  readListPrec = readListPrecDefault

instance Bits Natural where
  (.&.) = lift2 (.&.)
  (.|.) = lift2 (.|.)
  xor = lift2 xor
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shiftL (Natural x) n = Natural (shiftL x n)
  shiftR (Natural x) n = Natural (shiftR x n)
  rotate = shift
  zeroBits = 0
  bit = bitDefault
  clearBit (Natural x) n = Natural (clearBit x n)
  testBit (Natural x) = testBit x
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Natural)"
  isSigned _ = False
  popCount (Natural x) = popCount x
