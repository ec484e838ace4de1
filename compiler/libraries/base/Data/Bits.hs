{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Bitwise operations. Signed numbers behave as in two's complement.
module Data.Bits (Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized) where

import GHC.Internal.Primitives
import GHC.Num
import GHC.Num.Integer
import GHC.Real

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, `unsafeShiftL`, `unsafeShiftR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, rotate :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize :: a -> Int
  isSigned :: a -> Bool
  shiftL, unsafeShiftL, shiftR, unsafeShiftR, rotateL, rotateR :: a -> Int -> a
  popCount :: a -> Int
  shift x n = if n >= 0 then shiftL x n else shiftR x (negate n)
  rotate x n = if n >= 0 then rotateL x n else rotateR x (negate n)
  zeroBits = clearBit (bit 0) 0
  setBit x n = x .|. bit n
  clearBit x n = x .&. complement (bit n)
  complementBit x n = x `xor` bit n
  bitSize x = case bitSizeMaybe x of
    Just size -> size
    Nothing -> errorWithoutStackTrace "bitSize is undefined"
  shiftL x n = shift x n
  unsafeShiftL x n = shiftL x n
  shiftR x n = shift x (negate n)
  unsafeShiftR x n = shiftR x n
  rotateL x n = rotate x n
  rotateR x n = rotate x (negate n)
  {-# MINIMAL (.&.), (.|.), xor, complement, (shift | (shiftL, shiftR)), (rotate | (rotateL, rotateR)),
      bitSizeMaybe, isSigned, testBit, bit, popCount #-}

class Bits b => FiniteBits b where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: b -> Int
  countLeadingZeros x = until (\n -> n == size || testBit x (size - 1 - n)) (+ 1) 0
    where
      size = finiteBitSize x
  countTrailingZeros x = until (\n -> n == finiteBitSize x || testBit x n) (+ 1) 0
  {-# MINIMAL finiteBitSize #-}

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault n = shiftL 1 n

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x n = x .&. bit n /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault = go 0
  where
    go !count x = if x == 0 then count else go (count + 1) (x .&. (x - 1))

-- | Converts a number if the other type can hold it.
toIntegralSized :: forall a b. (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | x < 0 && not (isSigned (0 :: b)) = Nothing
  | toInteger y == toInteger x = Just y
  | otherwise = Nothing
  where
    y = fromIntegral x

-- | A shift of a machine word, given the result once every bit has been shifted out.
checkedShift :: (a -> Int -> a) -> a -> a -> Int -> a
checkedShift unchecked exhausted !x n
  | (fromMachineInt n :: Word) < 64 = unchecked x n
  | n < 0 = overflowError
  | otherwise = exhausted
{-# INLINE checkedShift #-}

instance Bits Word where
  W# x .&. W# y = W# (and# x y)
  W# x .|. W# y = W# (or# x y)
  xor (W# x) (W# y) = W# (xor# x y)
  complement (W# x) = W# (not# x)
  shiftL x n = checkedShift unsafeShiftL 0 x n
  shiftR x n = checkedShift unsafeShiftR 0 x n
  unsafeShiftL (W# x) (I# n) = W# (uncheckedShiftL# x n)
  unsafeShiftR (W# x) (I# n) = W# (uncheckedShiftRL# x n)
  rotate x n = unsafeShiftL x (n .&. 63) .|. unsafeShiftR x (negate n .&. 63)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  popCount (W# x) = I# (word2Int# (popCnt# x))
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros (W# x) = I# (word2Int# (clz# x))
  countTrailingZeros (W# x) = I# (word2Int# (ctz# x))

asWord :: Int -> Word
asWord = fromMachineInt

instance Bits Int where
  I# x .&. I# y = I# (andI# x y)
  I# x .|. I# y = I# (orI# x y)
  xor (I# x) (I# y) = I# (xorI# x y)
  complement (I# x) = I# (notI# x)
  shiftL x n = checkedShift unsafeShiftL 0 x n
  shiftR x n = checkedShift unsafeShiftR (unsafeShiftR x 63) x n
  unsafeShiftL (I# x) (I# n) = I# (uncheckedIShiftL# x n)
  unsafeShiftR (I# x) (I# n) = I# (uncheckedIShiftRA# x n)
  rotate x n = fromMachineWord (rotate (asWord x) n)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  popCount = popCount . asWord
  {-# INLINE shiftL #-}
  {-# INLINE shiftR #-}

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros = countLeadingZeros . asWord
  countTrailingZeros = countTrailingZeros . asWord

instance Bits Integer where
  (.&.) = integerAnd
  (.|.) = integerOr
  xor = integerXor
  complement = integerComplement
  shiftL x n = if n < 0 then overflowError else integerShiftL x n
  shiftR x n = if n < 0 then overflowError else integerShiftR x n
  rotate = shift
  zeroBits = 0
  bit = bitDefault
  testBit = integerTestBit
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  popCount = integerPopCount

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x n = x && n == 0
  rotate x _ = x
  bit n = n == 0
  testBit x n = x && n == 0
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount x = if x then 1 else 0

instance FiniteBits Bool where
  finiteBitSize _ = 1
