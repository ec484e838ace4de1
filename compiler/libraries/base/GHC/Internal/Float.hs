{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The floating-point classes, and all numeric instances of 'Double' and 'Float'.
module GHC.Internal.Float
  ( Floating (..), RealFloat (..), Double (..), Float (..)
  , float2Double, double2Float, int2Double, int2Float, word2Double, word2Float, double2Int, float2Int
  , fromRat, rationalToDouble, rationalToFloat, doubleToRational, floatToRational, doubleToInteger
  ) where

import GHC.Enum
import GHC.Float.Services
import GHC.Internal.Primitives
import GHC.Num
import GHC.Num.Integer
import GHC.Real
import GHC.Show

infixr 8 **

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  x ** y = exp (log x * y)
  logBase base x = log x / log base
  sqrt x = x ** 0.5
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))
  {-# MINIMAL pi, exp, log, sin, cos, asin, acos, atan, sinh, cosh, asinh, acosh, atanh #-}

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (mantissa, power) -> if mantissa == 0 then 0 else power + floatDigits x
  significand x = case decodeFloat x of (mantissa, _) -> encodeFloat mantissa (negate (floatDigits x))
  scaleFloat shift x
    | shift == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = encodeFloat mantissa (power + max (negate limit) (min limit shift))
    where
      (mantissa, power) = decodeFloat x
      limit = case floatRange x of (low, high) -> high - low + 4 * floatDigits x
  atan2 y x
    | x > 0 = atan (y / x)
    | isNaN x || isNaN y = x + y
    | y < 0 || isNegativeZero y = negate (atan2 (negate y) x)
    | y > 0 = if x == 0 then pi / 2 else pi + atan (y / x)
    | x < 0 || isNegativeZero x = pi
    | otherwise = y
  {-# MINIMAL floatRadix, floatDigits, floatRange, decodeFloat, encodeFloat,
      isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE #-}

float2Double :: Float -> Double
float2Double (F# x) = D# (float2Double# x)

double2Float :: Double -> Float
double2Float (D# x) = F# (double2Float# x)

int2Double :: Int -> Double
int2Double (I# n) = D# (int2Double# n)

int2Float :: Int -> Float
int2Float (I# n) = F# (int2Float# n)

word2Double :: Word -> Double
word2Double (W# n) = D# (word2Double# n)

word2Float :: Word -> Float
word2Float (W# n) = F# (word2Float# n)

double2Int :: Double -> Int
double2Int (D# x) = I# (double2Int# x)

float2Int :: Float -> Int
float2Int (F# x) = I# (float2Int# x)

-- | The nearest value, ties going to the even one.
fromRat :: forall a. RealFloat a => Rational -> a
fromRat (n :% d)
  | d == 0 = fromInteger (signum n) / 0
  | n == 0 = 0
  | n < 0 = negate (fromRat (negate n :% d))
  | otherwise = scaled (max (integerLog2 n - integerLog2 d) lowest - digits)
  where
    digits = floatDigits (0 :: a)
    (lowest, _) = floatRange (0 :: a)
    scaled power
      | q >= integerShiftL 1 digits = scaled (power + 1)
      | 2 * r > divisor || (2 * r == divisor && odd q) = encodeFloat (q + 1) power
      | otherwise = encodeFloat q power
      where
        divisor = integerShiftL d (max 0 power)
        (q, r) = integerShiftL n (max 0 (negate power)) `quotRem` divisor
{-# NOINLINE fromRat #-}

-- | One division where both operands convert exactly, which lets the optimiser fold a literal.
ratioWithin :: RealFloat a => Int -> Integer -> Integer -> a
ratioWithin exact (IS n) (IS d)
  | I# n < exact && I# n > negate exact && I# d < exact = fromMachineInt (I# n) / fromMachineInt (I# d)
ratioWithin _ n d = fromRat (n :% d)
{-# INLINE ratioWithin #-}

rationalToDouble :: Integer -> Integer -> Double
rationalToDouble n d = ratioWithin 0x20000000000000 n d
{-# INLINE rationalToDouble #-}

rationalToFloat :: Integer -> Integer -> Float
rationalToFloat n d = ratioWithin 0x1000000 n d
{-# INLINE rationalToFloat #-}

exactRatio :: (Integer, Int) -> Rational
exactRatio (mantissa, power)
  | power >= 0 = integerShiftL mantissa power :% 1
  | otherwise = reduce mantissa (integerShiftL 1 (negate power))

doubleToRational :: Double -> Rational
doubleToRational x = exactRatio (decodeFloat x)

floatToRational :: Float -> Rational
floatToRational x = exactRatio (decodeFloat x)

-- | The value of a 'Double' too large to have a fraction.
doubleToInteger :: Double -> Integer
doubleToInteger x = case decodeFloat x of (mantissa, power) -> integerShiftL mantissa power
{-# NOINLINE doubleToInteger #-}

-- | Splits an IEEE bit pattern, given the widths of its fraction and exponent. Subnormals are normalised.
decodeBits :: Int# -> Int# -> Word# -> (Integer, Int)
decodeBits fractionWidth exponentWidth bits
  | I# biased /= 0 = signed (fraction +# uncheckedIShiftL# 1# fractionWidth) (biased -# 1#)
  | I# fraction == 0 = (0, 0)
  | otherwise = case word2Int# (clz# (int2Word# fraction)) -# 63# +# fractionWidth of
      shift -> signed (uncheckedIShiftL# fraction shift) (negateInt# shift)
  where
    field start width = andI# (uncheckedIShiftRL# (word2Int# bits) start) (uncheckedIShiftL# 1# width -# 1#)
    fraction = field 0# fractionWidth
    biased = field fractionWidth exponentWidth
    signed mantissa power =
      ( IS (mantissa *# (1# -# 2# *# field (fractionWidth +# exponentWidth) 1#))
      , I# (power +# 2# -# uncheckedIShiftL# 1# (exponentWidth -# 1#) -# fractionWidth)
      )

signOf :: (Ord a, Num a) => a -> a
signOf x
  | x > 0 = 1
  | x < 0 = -1
  | otherwise = x

accurateLog1pexp, accurateLog1mexp :: (Ord a, Floating a) => a -> a
accurateLog1pexp x
  | x <= 18 = log1p (exp x)
  | x <= 100 = x + exp (negate x)
  | otherwise = x
accurateLog1mexp x
  | x > negate (log 2) = log (negate (expm1 x))
  | otherwise = log1p (negate (exp x))

instance Num Double where
  D# x + D# y = D# (x +## y)
  D# x - D# y = D# (x -## y)
  D# x * D# y = D# (x *## y)
  negate (D# x) = D# (negateDouble# x)
  abs (D# x) = D# (fabsDouble# x)
  signum = signOf
  fromInteger = integerToDouble
  fromMachineInt = int2Double
  fromMachineWord = word2Double

instance Real Double where
  toRational = doubleToRational
  convertReal = fromMachineDouble

instance Fractional Double where
  D# x / D# y = D# (x /## y)
  fromRational (n :% d) = rationalToDouble n d
  fromMachineDouble x = x
  fromMachineFloat = float2Double
  fromLiteral x _ _ = x
  {-# INLINE fromRational #-}

instance RealFrac Double where
  -- Adding zero takes the sign off a negative zero.
  properFraction x = (truncate x, if abs x < 0x10000000000000 then x - int2Double (double2Int x) + 0 else 0)
  truncate x = truncateMachineDouble x
  round (D# x) = truncateMachineDouble (D# (roundDouble# x))
  ceiling (D# x) = truncateMachineDouble (D# (ceilingDouble# x))
  floor (D# x) = truncateMachineDouble (D# (floorDouble# x))

instance Floating Double where
  pi = D# 3.141592653589793##
  exp (D# x) = D# (expDouble# x)
  log (D# x) = D# (logDouble# x)
  sqrt (D# x) = D# (sqrtDouble# x)
  D# x ** D# y = D# (x **## y)
  sin (D# x) = D# (sinDouble# x)
  cos (D# x) = D# (cosDouble# x)
  tan (D# x) = D# (tanDouble# x)
  asin (D# x) = D# (asinDouble# x)
  acos (D# x) = D# (acosDouble# x)
  atan (D# x) = D# (atanDouble# x)
  sinh (D# x) = D# (sinhDouble# x)
  cosh (D# x) = D# (coshDouble# x)
  tanh (D# x) = D# (tanhDouble# x)
  asinh (D# x) = D# (asinhDouble# x)
  acosh (D# x) = D# (acoshDouble# x)
  atanh (D# x) = D# (atanhDouble# x)
  log1p (D# x) = D# (log1pDouble# x)
  expm1 (D# x) = D# (expm1Double# x)
  log1pexp = accurateLog1pexp
  log1mexp = accurateLog1mexp

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat (D# x) = decodeBits 52# 11# (castDoubleToWord# x)
  encodeFloat = integerEncodeDouble
  isNaN x = x /= x
  isInfinite x = abs x > D# 1.7976931348623157e308##
  isDenormalized x = x /= 0 && abs x < D# 2.2250738585072014e-308##
  isNegativeZero (D# x) = W# (castDoubleToWord# x) == W# 0x8000000000000000##
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Double
  fromEnum = double2Int
  enumFrom from = numericEnumFrom from
  enumFromThen from next = numericEnumFromThen from next
  enumFromTo from to = numericEnumFromTo from to
  enumFromThenTo from next to = numericEnumFromThenTo from next to
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

instance Show Double where
  showsPrec precedence x = showParen (precedence > 6 && (x < 0 || isNegativeZero x)) (showsDouble x)

instance Num Float where
  F# x + F# y = F# (plusFloat# x y)
  F# x - F# y = F# (minusFloat# x y)
  F# x * F# y = F# (timesFloat# x y)
  negate (F# x) = F# (negateFloat# x)
  abs (F# x) = F# (fabsFloat# x)
  signum = signOf
  fromInteger = integerToFloat
  fromMachineInt = int2Float
  fromMachineWord = word2Float

instance Real Float where
  toRational = floatToRational
  convertReal = fromMachineFloat

instance Fractional Float where
  F# x / F# y = F# (divideFloat# x y)
  fromRational (n :% d) = rationalToFloat n d
  fromMachineDouble = double2Float
  fromMachineFloat x = x
  fromLiteral _ x _ = x
  {-# INLINE fromRational #-}

instance RealFrac Float where
  properFraction x = case properFraction (float2Double x) of (whole, fraction) -> (whole, double2Float fraction)
  truncate x = truncate (float2Double x)
  round x = round (float2Double x)
  ceiling x = ceiling (float2Double x)
  floor x = floor (float2Double x)

instance Floating Float where
  pi = F# 3.141592653589793#
  exp (F# x) = F# (expFloat# x)
  log (F# x) = F# (logFloat# x)
  sqrt (F# x) = F# (sqrtFloat# x)
  F# x ** F# y = F# (powerFloat# x y)
  sin (F# x) = F# (sinFloat# x)
  cos (F# x) = F# (cosFloat# x)
  tan (F# x) = F# (tanFloat# x)
  asin (F# x) = F# (asinFloat# x)
  acos (F# x) = F# (acosFloat# x)
  atan (F# x) = F# (atanFloat# x)
  sinh (F# x) = F# (sinhFloat# x)
  cosh (F# x) = F# (coshFloat# x)
  tanh (F# x) = F# (tanhFloat# x)
  asinh (F# x) = F# (asinhFloat# x)
  acosh (F# x) = F# (acoshFloat# x)
  atanh (F# x) = F# (atanhFloat# x)
  log1p (F# x) = F# (log1pFloat# x)
  expm1 (F# x) = F# (expm1Float# x)
  log1pexp = accurateLog1pexp
  log1mexp = accurateLog1mexp

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat (F# x) = decodeBits 23# 8# (castFloatToWord# x)
  encodeFloat = integerEncodeFloat
  isNaN x = x /= x
  isInfinite x = isInfinite (float2Double x)
  isDenormalized x = x /= 0 && abs x < F# 1.17549435e-38#
  isNegativeZero x = isNegativeZero (float2Double x)
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = int2Float
  fromEnum = float2Int
  enumFrom from = numericEnumFrom from
  enumFromThen from next = numericEnumFromThen from next
  enumFromTo from to = numericEnumFromTo from to
  enumFromThenTo from next to = numericEnumFromThenTo from next to
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThenTo #-}

instance Show Float where
  showsPrec precedence x = showParen (precedence > 6 && (x < 0 || isNegativeZero x)) (showsFloat x)
