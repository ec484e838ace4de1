{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedFFITypes #-}

-- | Unbounded integers. Each operation has a short path for small operands, which is inlined, and leaves the rest to
-- the runtime's services on GMP. A divisor must not be zero, nor a shift count or bit index negative.
module GHC.Num.Integer
  ( Integer (..)
  , integerAdd, integerSub, integerMul, integerNegate, integerAbs, integerSignum
  , integerQuot, integerRem, integerDiv, integerMod, integerQuotRem, integerDivMod, integerGcd, integerPowMod
  , integerAnd, integerOr, integerXor, integerComplement, integerShiftL, integerShiftR
  , integerBit, integerTestBit, integerPopCount, integerLog2
  , integerToInt, integerToWord, integerFromInt, integerFromWord, integerIsNegative
  , integerToDouble, integerToFloat, integerEncodeDouble, integerEncodeFloat
  , integerShows, integerShowsBase, integerFromDigits#, integerFromDigitList
  ) where

import GHC.CString
import GHC.Classes
import GHC.Internal.Basics (otherwise)
import GHC.Internal.Scratch
import GHC.Prim
import GHC.Types

-- | 'IB' holds only what does not fit 'IS': a count of limbs that has the number's sign, then the magnitude.
data Integer = IS Int# | IB ByteArray#

type Service = ByteArray# -> ByteArray# -> Scratch -> IO ()

foreign import ccall unsafe "tenon_integer_compare" compareLimbs :: ByteArray# -> ByteArray# -> Int#
foreign import ccall unsafe "tenon_integer_add" addLimbs :: Service
foreign import ccall unsafe "tenon_integer_subtract" subtractLimbs :: Service
foreign import ccall unsafe "tenon_integer_multiply" multiplyLimbs :: Service
foreign import ccall unsafe "tenon_integer_quotient" quotientLimbs :: Service
foreign import ccall unsafe "tenon_integer_remainder" remainderLimbs :: Service
foreign import ccall unsafe "tenon_integer_remainder_small" remainderBySmall :: ByteArray# -> Int# -> Int#
foreign import ccall unsafe "tenon_integer_divide" divideLimbs
  :: ByteArray# -> ByteArray# -> Scratch -> Scratch -> IO ()
foreign import ccall unsafe "tenon_integer_gcd" gcdLimbs :: Service
foreign import ccall unsafe "tenon_integer_power_modulo" powerModuloLimbs :: ByteArray# -> Service
foreign import ccall unsafe "tenon_integer_and" andLimbs :: Service
foreign import ccall unsafe "tenon_integer_or" orLimbs :: Service
foreign import ccall unsafe "tenon_integer_xor" xorLimbs :: Service
foreign import ccall unsafe "tenon_integer_shift_left" shiftLimbsLeft :: ByteArray# -> Int# -> Scratch -> IO ()
foreign import ccall unsafe "tenon_integer_shift_right" shiftLimbsRight :: ByteArray# -> Int# -> Scratch -> IO ()
foreign import ccall unsafe "tenon_integer_test_bit" testLimbs :: ByteArray# -> Int# -> Int#
foreign import ccall unsafe "tenon_integer_count_ones" countOnes :: ByteArray# -> Int#
foreign import ccall unsafe "tenon_integer_encode_double" encodeLimbs :: ByteArray# -> Int# -> Double#
foreign import ccall unsafe "tenon_scale_double" scaleDouble :: Double# -> Int# -> Double#
foreign import ccall unsafe "tenon_integer_text_size" textSize :: ByteArray# -> Int# -> Int#
foreign import ccall unsafe "tenon_integer_show" showLimbs :: ByteArray# -> Int# -> Scratch -> IO Int
foreign import ccall unsafe "tenon_integer_read" readLiteral :: Addr# -> Int# -> Scratch -> IO ()
foreign import ccall unsafe "tenon_integer_read" readDigits :: ByteArray# -> Int# -> Scratch -> IO ()

-- * Limbs

-- | Any number in the form of 'IB', as the services take it.
limbs :: Integer -> ByteArray#
limbs (IB big) = big
limbs (IS n) = oneLimb (sign n) (magnitude n)

oneLimb :: Int# -> Word# -> ByteArray#
oneLimb size limb = case runRW# fill of (# _, big #) -> big
  where
    fill s0 = case newByteArray# 16# s0 of
      (# s1, array #) -> unsafeFreezeByteArray# array (writeWordArray# array 1# limb (writeIntArray# array 0# size s1))

-- | The number with a sign and a magnitude of two limbs. Products of machine words, as in modular arithmetic and
-- in random number generators, are the most common big numbers, and do without the services.
fromMagnitude :: Int# -> Word# -> Word# -> Integer
fromMagnitude signum 0## low
  | isTrue# (leWord# low (plusWord# 0x7FFFFFFFFFFFFFFF## (int2Word# (signum <# 0#)))) = IS (signum *# word2Int# low)
  | otherwise = IB (oneLimb signum low)
fromMagnitude signum high low = case runRW# fill of (# _, big #) -> IB big
  where
    fill s0 = case newByteArray# 24# s0 of
      (# s1, array #) -> case writeIntArray# array 0# (2# *# signum) s1 of
        s2 -> unsafeFreezeByteArray# array (writeWordArray# array 2# high (writeWordArray# array 1# low s2))

signedSize, limbCount :: ByteArray# -> Int#
signedSize big = indexIntArray# big 0#
limbCount big = word2Int# (magnitude (signedSize big))

sign :: Int# -> Int#
sign n = (n ># 0#) -# (n <# 0#)

magnitude :: Int# -> Word#
magnitude n = case uncheckedIShiftRA# n 63# of mask -> int2Word# (xorI# n mask -# mask)

larger :: Int# -> Int# -> Int#
larger a b = if isTrue# (a ># b) then a else b

-- | The number that a service leaves in room for so many limbs. It marks a small one with the count 0.
compute :: Int# -> (Scratch -> IO ()) -> Integer
compute room service = withScratch (bytesFor room) service (\result _ -> fromLimbs result)
{-# INLINE compute #-}

bytesFor :: Int# -> Int#
bytesFor room = 8# *# larger room 1# +# 8#

fromLimbs :: ByteArray# -> Integer
fromLimbs result = case signedSize result of
  0# -> IS (indexIntArray# result 1#)
  _ -> IB result

-- | Applies a service, given the room that it needs for operands of given sizes.
binary :: (Int# -> Int# -> Int#) -> Service -> Integer -> Integer -> Integer
binary room service x y = case limbs x of
  a -> case limbs y of
    b -> compute (room (limbCount a) (limbCount b)) (service a b)
{-# INLINE binary #-}

withCarry :: Int# -> Int# -> Int#
withCarry a b = larger a b +# 1#

-- * Comparison

instance Eq Integer where
  IS a == IS b = isTrue# (a ==# b)
  IB a == IB b = isTrue# (compareLimbs a b ==# 0#)
  _ == _ = False
  x /= y = not (x == y)

instance Ord Integer where
  compare (IS a) (IS b) = compareInt# a b
  compare x y = compareInt# (compareLarge x y) 0#
  x < y = ordered (<#) x y
  x <= y = ordered (<=#) x y
  x > y = ordered (>#) x y
  x >= y = ordered (>=#) x y

ordered :: (Int# -> Int# -> Int#) -> Integer -> Integer -> Bool
ordered relation (IS a) (IS b) = isTrue# (relation a b)
ordered relation x y = isTrue# (relation (compareLarge x y) 0#)
{-# INLINE ordered #-}

-- | Negative, zero or positive, where at least one operand is big.
compareLarge :: Integer -> Integer -> Int#
compareLarge (IB a) (IB b) = compareLimbs a b
compareLarge (IB a) (IS _) = signedSize a
compareLarge (IS _) y = negateInt# (signOf y)
{-# NOINLINE compareLarge #-}

-- | Some machine integer with the number's sign.
signOf :: Integer -> Int#
signOf (IS n) = n
signOf (IB big) = signedSize big

integerIsNegative :: Integer -> Bool
integerIsNegative x = isTrue# (signOf x <# 0#)

-- * Arithmetic

integerAdd, integerSub, integerMul :: Integer -> Integer -> Integer
integerAdd (IS a) (IS b) | (# total, 0# #) <- addIntC# a b = IS total
integerAdd x y = addLarge x y
integerSub (IS a) (IS b) | (# difference, 0# #) <- subIntC# a b = IS difference
integerSub x y = subtractLarge x y
integerMul (IS a) (IS b) | 0# <- mulIntMayOflo# a b = IS (a *# b)
integerMul x y = multiplyLarge x y
{-# INLINE integerAdd #-}
{-# INLINE integerSub #-}
{-# INLINE integerMul #-}

addLarge, subtractLarge, multiplyLarge :: Integer -> Integer -> Integer
addLarge (IB a) (IS b) = addSmall a (sign b) (magnitude b)
addLarge (IS a) (IB b) = addSmall b (sign a) (magnitude a)
addLarge x y = binary withCarry addLimbs x y
subtractLarge (IB a) (IS b) = addSmall a (negateInt# (sign b)) (magnitude b)
subtractLarge x y = binary withCarry subtractLimbs x y
multiplyLarge (IS a) (IS b) = case timesWord2# (magnitude a) (magnitude b) of
  (# high, low #) -> fromMagnitude (sign a *# sign b) high low
multiplyLarge (IS 1#) !y = y
multiplyLarge x (IS 1#) = x
multiplyLarge x y = binary (+#) multiplyLimbs x y
{-# NOINLINE addLarge #-}
{-# NOINLINE subtractLarge #-}
{-# NOINLINE multiplyLarge #-}

-- | Takes the sign and the magnitude of the small operand.
addSmall :: ByteArray# -> Int# -> Word# -> Integer
addSmall a signB b
  | isTrue# (signedSize a ==# 2# *# signB)
  , (# carry, low #) <- plusWord2# (indexWordArray# a 1#) b
  , (# 0##, high #) <- plusWord2# (indexWordArray# a 2#) carry =
      fromMagnitude signB high low
  | otherwise = compute (limbCount a +# 1#) (addLimbs a (oneLimb signB b))

integerNegate, integerAbs, integerSignum :: Integer -> Integer
integerNegate x = integerSub (IS 0#) x
integerAbs x = if integerIsNegative x then integerNegate x else x
integerSignum x = IS (sign (signOf x))

-- The short paths leave out the divisor -1, for which the machine's division can overflow.
integerQuot, integerRem, integerDiv, integerMod :: Integer -> Integer -> Integer
integerQuot (IS a) (IS b) | isTrue# (b /=# -1#) = IS (quotInt# a b)
integerQuot x y = quotLarge x y
integerRem (IS a) (IS b) | isTrue# (b /=# -1#) = IS (remInt# a b)
integerRem x y = remLarge x y
integerDiv (IS a) (IS b) | isTrue# (b /=# -1#) = IS (divInt# a b)
integerDiv x y = divLarge x y
integerMod (IS a) (IS b) | isTrue# (b /=# -1#) = IS (modInt# a b)
integerMod x y = modLarge x y
{-# INLINE integerQuot #-}
{-# INLINE integerRem #-}
{-# INLINE integerDiv #-}
{-# INLINE integerMod #-}

integerQuotRem, integerDivMod :: Integer -> Integer -> (Integer, Integer)
integerQuotRem (IS a) (IS b) | isTrue# (b /=# -1#), q <- quotInt# a b, r <- a -# q *# b = (IS q, IS r)
integerQuotRem x y = case quotRemLarge x y of (# q, r #) -> (q, r)
integerDivMod (IS a) (IS b) | isTrue# (b /=# -1#), q <- divInt# a b, r <- a -# q *# b = (IS q, IS r)
integerDivMod x y = case divModLarge x y of (# q, r #) -> (q, r)
{-# INLINE integerQuotRem #-}
{-# INLINE integerDivMod #-}

quotLarge, remLarge, divLarge, modLarge :: Integer -> Integer -> Integer
quotLarge x (IS 1#) = x
quotLarge x y = binary (\a b -> a -# b +# 1#) quotientLimbs x y
remLarge (IB a) (IS b)
  | 2# <- limbCount a, high <- indexWordArray# a 2#, divisor <- magnitude b
  , (# _, r #) <-
      quotRemWord2# (if isTrue# (ltWord# high divisor) then high else remWord# high divisor) (indexWordArray# a 1#) divisor =
      IS (sign (signedSize a) *# word2Int# r)
remLarge x (IS b) = IS (remainderBySmall (limbs x) b)
remLarge x y = binary (\_ b -> b) remainderLimbs x y
divLarge x y
  | integerIsNegative x == integerIsNegative y = quotLarge x y
  | otherwise = case divModLarge x y of (# q, _ #) -> q
modLarge x y = case remLarge x y of !r -> if roundsUp r y then integerAdd r y else r
{-# NOINLINE quotLarge #-}
{-# NOINLINE remLarge #-}
{-# NOINLINE divLarge #-}
{-# NOINLINE modLarge #-}

-- | Whether a truncating division that left this remainder by this divisor rounded its quotient up.
roundsUp :: Integer -> Integer -> Bool
roundsUp remainder divisor =
  case signOf remainder of r -> isTrue# (xorI# r (signOf divisor) <# 0#) && isTrue# (r /=# 0#)

quotRemLarge, divModLarge :: Integer -> Integer -> (# Integer, Integer #)
quotRemLarge x y = case limbs x of
  a -> case limbs y of
    b -> case runRW# (divide a b) of
      (# _, quotient, remainder #) | !q <- fromLimbs quotient, !r <- fromLimbs remainder -> (# q, r #)
  where
    divide a b s0
      | (# s1, q #) <- newByteArray# (bytesFor (limbCount a -# limbCount b +# 1#)) s0
      , (# s2, r #) <- newByteArray# (bytesFor (limbCount b)) s1
      , IO action <- divideLimbs a b q r
      , (# s3, _ #) <- action s2
      , (# s4, quotient #) <- unsafeFreezeByteArray# q s3
      , (# s5, remainder #) <- unsafeFreezeByteArray# r s4 =
          (# s5, quotient, remainder #)
divModLarge x y = case quotRemLarge x y of
  (# q, r #)
    | roundsUp r y, !lower <- integerSub q (IS 1#), !rest <- integerAdd r y -> (# lower, rest #)
    | True -> (# q, r #)
{-# NOINLINE quotRemLarge #-}
{-# NOINLINE divModLarge #-}

integerGcd :: Integer -> Integer -> Integer
integerGcd (IS 0#) y = integerAbs y
integerGcd x (IS 0#) = integerAbs x
integerGcd (IS a) (IS b) = integerFromWord (W# (gcdWord (magnitude a) (magnitude b)))
integerGcd (IB a) y@(IS b) = integerGcd (IS (remainderBySmall a b)) y
integerGcd x@(IS _) y = integerGcd y x
integerGcd x y = binary (\a b -> a +# b -# larger a b) gcdLimbs x y
{-# NOINLINE integerGcd #-}

-- | Stein's algorithm, after one division that evens out the sizes. Neither operand is zero.
gcdWord :: Word# -> Word# -> Word#
gcdWord a b
  | isTrue# (ltWord# a b) = gcdWord b a
  | otherwise = case remWord# a b of
      0## -> b
      r -> uncheckedShiftL# (go (oddPart b) (oddPart r)) (word2Int# (ctz# (or# b r)))
  where
    oddPart n = uncheckedShiftRL# n (word2Int# (ctz# n))
    -- Without branches on the operands, which would be mispredicted half of the time.
    go m n = case minusWord# m n of
      0## -> m
      difference -> case int2Word# (negateInt# (ltWord# m n)) of
        mask -> go (plusWord# n (and# difference mask)) (oddPart (minusWord# (xor# difference mask) mask))

-- | @base ^ exponent `mod` modulus@, for a positive modulus and an exponent that is not negative.
integerPowMod :: Integer -> Integer -> Integer -> Integer
integerPowMod base exponent modulus = binary (\_ m -> m) (powerModuloLimbs (limbs base)) exponent modulus
{-# NOINLINE integerPowMod #-}

-- * Bits

integerAnd, integerOr, integerXor :: Integer -> Integer -> Integer
integerAnd (IS a) (IS b) = IS (andI# a b)
integerAnd x y = andLarge x y
integerOr (IS a) (IS b) = IS (orI# a b)
integerOr x y = orLarge x y
integerXor (IS a) (IS b) = IS (xorI# a b)
integerXor x y = xorLarge x y
{-# INLINE integerAnd #-}
{-# INLINE integerOr #-}
{-# INLINE integerXor #-}

andLarge, orLarge, xorLarge :: Integer -> Integer -> Integer
andLarge (IS mask) (IB big) | isTrue# (mask >=# 0#) = IS (andI# mask (lowWord big))
andLarge (IB big) (IS mask) | isTrue# (mask >=# 0#) = IS (andI# mask (lowWord big))
andLarge x y = binary withCarry andLimbs x y
orLarge x y = binary withCarry orLimbs x y
xorLarge x y = binary withCarry xorLimbs x y
{-# NOINLINE andLarge #-}
{-# NOINLINE orLarge #-}
{-# NOINLINE xorLarge #-}

integerComplement :: Integer -> Integer
integerComplement (IS n) = IS (notI# n)
integerComplement x = subtractLarge (IS -1#) x

integerShiftL, integerShiftR :: Integer -> Int -> Integer
integerShiftL (IS n) (I# count)
  | isTrue# (count <# 64#), shifted <- uncheckedIShiftL# n count, isTrue# (uncheckedIShiftRA# shifted count ==# n) =
      IS shifted
integerShiftL x (I# count) = shiftLeftLarge x count
integerShiftR (IS n) (I# count) = IS (uncheckedIShiftRA# n (if isTrue# (count <# 64#) then count else 63#))
integerShiftR (IB big) (I# count) = shiftRightLarge big count
{-# INLINE integerShiftL #-}
{-# INLINE integerShiftR #-}

shiftLeftLarge :: Integer -> Int# -> Integer
shiftLeftLarge (IS 0#) _ = IS 0#
shiftLeftLarge x count = case limbs x of
  a -> compute (limbCount a +# uncheckedIShiftRL# count 6# +# 1#) (shiftLimbsLeft a count)
{-# NOINLINE shiftLeftLarge #-}

shiftRightLarge :: ByteArray# -> Int# -> Integer
shiftRightLarge a count = compute (limbCount a -# uncheckedIShiftRL# count 6# +# 1#) (shiftLimbsRight a count)
{-# NOINLINE shiftRightLarge #-}

integerBit :: Int -> Integer
integerBit index = integerShiftL (IS 1#) index

integerTestBit :: Integer -> Int -> Bool
integerTestBit (IB big) (I# index) = isTrue# (testLimbs big index)
integerTestBit x index = isTrue# (andI# (signOf (integerShiftR x index)) 1#)

-- | The set bits of the magnitude, negated for a negative number.
integerPopCount :: Integer -> Int
integerPopCount (IS n) = I# (sign n *# word2Int# (popCnt# (magnitude n)))
integerPopCount (IB big) = I# (sign (signedSize big) *# countOnes big)

-- | The index of the highest set bit of a positive number.
integerLog2 :: Integer -> Int
integerLog2 (IS n) = I# (63# -# word2Int# (clz# (int2Word# n)))
integerLog2 (IB big) = case limbCount big of
  count -> I# (64# *# count -# 1# -# word2Int# (clz# (indexWordArray# big count)))

-- * Conversion

-- | The lowest 64 bits, in two's complement.
lowWord :: ByteArray# -> Int#
lowWord big = sign (signedSize big) *# indexIntArray# big 1#
{-# NOINLINE lowWord #-}

integerToInt :: Integer -> Int
integerToInt (IS n) = I# n
integerToInt (IB big) = I# (lowWord big)

integerToWord :: Integer -> Word
integerToWord x = case integerToInt x of I# n -> W# (int2Word# n)

integerFromInt :: Int -> Integer
integerFromInt (I# n) = IS n

integerFromWord :: Word -> Integer
integerFromWord (W# n)
  | isTrue# (word2Int# n >=# 0#) = IS (word2Int# n)
  | otherwise = fromHighWord n

fromHighWord :: Word# -> Integer
fromHighWord n = IB (oneLimb 1# n)
{-# NOINLINE fromHighWord #-}

integerToDouble :: Integer -> Double
integerToDouble (IS n) = D# (int2Double# n)
integerToDouble (IB big) = D# (encodeLimbs big 0#)

integerToFloat :: Integer -> Float
integerToFloat x = case integerToDouble x of D# d -> F# (double2Float# d)

integerEncodeDouble :: Integer -> Int -> Double
integerEncodeDouble (IS n) (I# exponent) = D# (scaleDouble (int2Double# n) exponent)
integerEncodeDouble (IB big) (I# exponent) = D# (encodeLimbs big exponent)

integerEncodeFloat :: Integer -> Int -> Float
integerEncodeFloat x exponent = case integerEncodeDouble x exponent of D# d -> F# (double2Float# d)

-- | In decimal, with a minus sign where needed.
integerShows :: Integer -> [Char] -> [Char]
integerShows x rest = integerShowsBase (I# 10#) x rest

-- | In a base from 2 to 36.
integerShowsBase :: Int -> Integer -> [Char] -> [Char]
integerShowsBase (I# base) x rest = case limbs x of a -> showsWritten (textSize a base) (showLimbs a base) rest
{-# NOINLINE integerShowsBase #-}

-- | What the compiler makes of a big literal: its decimal digits, perhaps after a minus sign.
integerFromDigits# :: Addr# -> Integer
integerFromDigits# text = compute (quotInt# (cstringLength# text) 19# +# 1#) (readLiteral text 10#)
{-# NOINLINE integerFromDigits# #-}

-- | The number with these digits, the most significant first, in a base from 2 to 36.
integerFromDigitList :: Int -> [Int] -> Integer
integerFromDigitList (I# base) digits = small 0# digits
  where
    small total [] = IS total
    small total (I# digit : rest)
      | isTrue# (total <# 0x200000000000000#) = small (total *# base +# digit) rest
      | count <- measure 0# digits, (# _, text #) <- runRW# (spell count) =
          compute (quotInt# count 10# +# 1#) (readDigits text base)
    measure count [] = count
    measure count (_ : rest) = measure (count +# 1#) rest
    spell count s0 = case newByteArray# (count +# 1#) s0 of (# s1, text #) -> write text 0# digits s1
    write text at [] s = unsafeFreezeByteArray# text (writeInt8Array# text at 0# s)
    write text at (I# digit : rest) s =
      write text (at +# 1#) rest (writeInt8Array# text at (digit +# 48# +# 39# *# (digit ># 9#)) s)
