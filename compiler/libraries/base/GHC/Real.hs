{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The classes of numbers that can be divided, and 'Ratio'.
module GHC.Real
  ( Real (..), Integral (..), Fractional (..), RealFrac (..)
  , Ratio (..), Rational, (%), numerator, denominator, reduce, infinity, notANumber, ratioPrec, ratioPrec1
  , fromIntegral, realToFrac, even, odd, (^), (^^), gcd, lcm, showSigned
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  , integralEnumFrom, integralEnumFromThen, integralEnumFromTo, integralEnumFromThenTo
  , divZeroError, overflowError, underflowError, ratioZeroDenominatorError
  ) where

import GHC.Enum
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Num.Integer
import GHC.Show

infixr 8 ^, ^^
infixl 7 /, `quot`, `rem`, `div`, `mod`, %, :%

foreign import forward "GHC.Internal.Float.doubleToRational" doubleToRational :: Double -> Rational
foreign import forward "GHC.Internal.Float.floatToRational" floatToRational :: Float -> Rational
foreign import forward "GHC.Internal.Float.doubleToInteger" doubleToInteger :: Double -> Integer

-- The methods that "Prelude" does not export are shortcuts: with them, conversions between machine types come
-- down to one instruction, at every level of optimisation, while other instances get the Report's meaning.

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

  -- | What 'realToFrac' does.
  convertReal :: Fractional b => a -> b
  convertReal x = fromRational (toRational x)
  {-# MINIMAL toRational #-}

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer

  -- | What 'fromIntegral' does.
  convertIntegral :: Num b => a -> b

  -- | What 'truncate' does to a 'Double'.
  truncateMachineDouble :: Double -> a

  -- | What 'gcd' does.
  greatestCommonDivisor :: a -> a -> a

  quot n d = case quotRem n d of (q, _) -> q
  rem n d = case quotRem n d of (_, r) -> r
  div n d = case divMod n d of (q, _) -> q
  mod n d = case divMod n d of (_, r) -> r
  divMod n d = case quotRem n d of
    (q, r) -> if signum r == negate (signum d) then (q - 1, r + d) else (q, r)
  convertIntegral n = fromInteger (toInteger n)
  truncateMachineDouble x@(D# raw)
    | isTrue# (fabsDouble# raw <## 9.0e18##) = fromMachineInt (I# (double2Int# raw))
    | otherwise = fromInteger (doubleToInteger x)
  greatestCommonDivisor m n = euclid (abs m) (abs n)
    where
      euclid a b = if b == 0 then a else euclid b (a `rem` b)
  {-# MINIMAL quotRem, toInteger #-}

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  fromMachineDouble :: Double -> a
  fromMachineFloat :: Float -> a

  -- | What an overloaded literal means, given its nearest machine values as well.
  fromLiteral :: Double -> Float -> Rational -> a

  x / y = x * recip y
  recip x = 1 / x
  fromMachineDouble x = fromRational (doubleToRational x)
  fromMachineFloat x = fromRational (floatToRational x)
  fromLiteral _ _ exact = fromRational exact
  {-# MINIMAL fromRational, (recip | (/)) #-}

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = case properFraction x of (whole, _) -> whole
  round x = case properFraction x of
    (whole, fraction) ->
      let away = if fraction < 0 then whole - 1 else whole + 1
       in case compare (abs fraction) 0.5 of
            LT -> whole
            EQ -> if even whole then whole else away
            GT -> away
  ceiling x = case properFraction x of (whole, fraction) -> if fraction > 0 then whole + 1 else whole
  floor x = case properFraction x of (whole, fraction) -> if fraction < 0 then whole - 1 else whole
  {-# MINIMAL properFraction #-}

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = convertIntegral n
{-# INLINE fromIntegral #-}

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = convertReal x
{-# INLINE realToFrac #-}

even, odd :: Integral a => a -> Bool
even n = n `rem` 2 == 0
odd n = n `rem` 2 /= 0
{-# INLINE even #-}
{-# INLINE odd #-}

-- | Small literal exponents fold to multiplications.
(^) :: (Num a, Integral b) => a -> b -> a
x ^ n
  | n == 2 = x * x
  | n == 3 = x * x * x
  | otherwise = power x n
{-# INLINE (^) #-}

-- | Repeated squaring. The order of the multiplications decides how floating-point results round.
power :: (Num a, Integral b) => a -> b -> a
power base exponent
  | exponent < 0 = errorWithoutStackTrace "Negative exponent"
  | exponent == 0 = 1
  | otherwise = untilOdd base exponent
  where
    untilOdd x n
      | even n = untilOdd (x * x) (n `quot` 2)
      | n == 1 = x
      | otherwise = accumulate (x * x) (n `quot` 2) x
    accumulate x n total
      | even n = accumulate (x * x) (n `quot` 2) total
      | n == 1 = x * total
      | otherwise = accumulate (x * x) (n `quot` 2) (x * total)

(^^) :: (Fractional a, Integral b) => a -> b -> a
x ^^ n = if n >= 0 then power x n else recip (power x (negate n))

gcd, lcm :: Integral a => a -> a -> a
gcd m n = greatestCommonDivisor m n
lcm m n
  | n == 0 || m == 0 = 0
  | otherwise = abs (m `quot` gcd m n * n)

showSigned :: Real a => (a -> ShowS) -> Int -> a -> ShowS
showSigned showMagnitude precedence x
  | x < 0 = showParen (precedence > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x

instance Real Int where
  toRational n = toInteger n :% 1
  convertReal = fromMachineInt

instance Integral Int where
  quot n d = checkedQuotient quotInt n d
  rem n d = checkedRemainder remInt n d
  div n d = checkedQuotient divInt n d
  mod n d = checkedRemainder modInt n d
  quotRem n d = withRemainder quot n d
  divMod n d = withRemainder div n d
  toInteger (I# n) = IS n
  convertIntegral = fromMachineInt
  truncateMachineDouble (D# x) = I# (double2Int# x)
  {-# INLINE quot #-}
  {-# INLINE rem #-}
  {-# INLINE div #-}
  {-# INLINE mod #-}
  {-# INLINE quotRem #-}
  {-# INLINE divMod #-}

checkedQuotient, checkedRemainder :: (Int -> Int -> Int) -> Int -> Int -> Int
checkedQuotient divide !n d@(I# divisor) = case divisor of
  0# -> divZeroError
  -1# -> if n == minInt then overflowError else negate n
  _ -> divide n d
checkedRemainder remainder !n d@(I# divisor) = case divisor of
  0# -> divZeroError
  -1# -> 0
  _ -> remainder n d
{-# INLINE checkedQuotient #-}
{-# INLINE checkedRemainder #-}

withRemainder :: (Int -> Int -> Int) -> Int -> Int -> (Int, Int)
withRemainder divide !n d
  | d == -1 && n == minInt = (overflowError, 0)
  | otherwise = let { !q = divide n d; !r = n - q * d } in (q, r)
{-# INLINE withRemainder #-}

instance Real Word where
  toRational n = toInteger n :% 1

instance Integral Word where
  quot (W# n) (W# d) = if W# d == 0 then divZeroError else W# (quotWord# n d)
  rem (W# n) (W# d) = if W# d == 0 then divZeroError else W# (remWord# n d)
  div n d = quot n d
  mod n d = rem n d
  quotRem n d = let { !q = quot n d; !r = n - q * d } in (q, r)
  divMod n d = quotRem n d
  toInteger = integerFromWord
  convertIntegral = fromMachineWord

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot !n d = integerQuot n $! nonZero d
  rem !n d = integerRem n $! nonZero d
  div !n d = integerDiv n $! nonZero d
  mod !n d = integerMod n $! nonZero d
  quotRem !n d = integerQuotRem n $! nonZero d
  divMod !n d = integerDivMod n $! nonZero d
  toInteger n = n
  greatestCommonDivisor = integerGcd

nonZero :: Integer -> Integer
nonZero (IS 0#) = divZeroError
nonZero n = n
{-# INLINE nonZero #-}

-- | A fraction in lowest terms, with a positive denominator.
data Ratio a = !a :% !a
  deriving (Eq)

type Rational = Ratio Integer

ratioPrec, ratioPrec1 :: Int
ratioPrec = 7
ratioPrec1 = 8

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0

(%) :: Integral a => a -> a -> Ratio a
n % d = reduce (n * signum d) (abs d)

numerator, denominator :: Ratio a -> a
numerator (n :% _) = n
denominator (_ :% d) = d

reduce :: Integral a => a -> a -> Ratio a
reduce n d
  | d == 0 = ratioZeroDenominatorError
  | common == 1 = n :% d
  | otherwise = (n `quot` common) :% (d `quot` common)
  where
    common = gcd n d

instance Integral a => Ord (Ratio a) where
  compare (a :% b) (c :% d) = compare (a * d) (c * b)
  (a :% b) <= (c :% d) = a * d <= c * b
  (a :% b) < (c :% d) = a * d < c * b

-- | Adds or subtracts. As in a product, common factors go first, so that no gcd is of two full-size results.
combineRatios :: Integral a => (a -> a -> a) -> Ratio a -> Ratio a -> Ratio a
combineRatios operation (a :% b) (c :% d)
  | b == 0 || d == 0 = ratioZeroDenominatorError
  | shared == 1 = operation (a * d) (c * b) :% (b * d)
  | otherwise = (top `quot` rest) :% (onlyB * (d `quot` rest))
  where
    shared = gcd b d
    onlyB = b `quot` shared
    top = operation (a * (d `quot` shared)) (c * onlyB)
    rest = gcd top shared

instance Integral a => Num (Ratio a) where
  (+) = combineRatios (+)
  (-) = combineRatios (-)
  (a :% b) * (c :% d) = case (reduce a d, reduce c b) of (p :% q, r :% s) -> (p * r) :% (q * s)
  negate (n :% d) = negate n :% d
  abs (n :% d) = abs n :% d
  signum (n :% _) = signum n :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Fractional (Ratio a) where
  x / y = x * recip y
  recip (n :% d)
    | n == 0 = ratioZeroDenominatorError
    | n < 0 = negate d :% negate n
    | otherwise = d :% n
  fromRational (n :% d) = fromInteger n % fromInteger d

instance Integral a => Real (Ratio a) where
  toRational (n :% d) = toInteger n :% toInteger d

instance Integral a => RealFrac (Ratio a) where
  properFraction (n :% d) = let (q, r) = quotRem n d in (fromIntegral q, r :% d)

instance Show a => Show (Ratio a) where
  showsPrec precedence (n :% d) =
    showParen (precedence > ratioPrec) (showsPrec ratioPrec1 n . showString " % " . showsPrec ratioPrec1 d)

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum n = fromMachineInt n :% 1
  fromEnum x = fromInteger (truncate x)
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

-- | Each element is computed from its index, so that rounding errors do not add up.
numericEnumFrom :: Fractional a => a -> [a]
numericEnumFrom from = map (\k -> from + fromMachineInt k) (enumFromToInt (from `seq` 0) maxInt)
{-# INLINE numericEnumFrom #-}

numericEnumFromThen :: Fractional a => a -> a -> [a]
numericEnumFromThen from next = map (\k -> from + fromMachineInt k * stride) (enumFromToInt 0 maxInt)
  where
    stride = next - from
{-# INLINE numericEnumFromThen #-}

numericEnumFromTo :: (Ord a, Fractional a) => a -> a -> [a]
numericEnumFromTo from to = takeWhile (<= to + 1 / 2) (numericEnumFrom from)
{-# INLINE numericEnumFromTo #-}

numericEnumFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
numericEnumFromThenTo from next to = takeWhile within (numericEnumFromThen from next)
  where
    limit = to + (next - from) / 2
    within x = if next >= from then x <= limit else x >= limit
{-# INLINE numericEnumFromThenTo #-}

integralEnumFrom :: (Integral a, Bounded a) => a -> [a]
integralEnumFrom from = integralEnumFromTo from maxBound

integralEnumFromThen :: (Integral a, Bounded a) => a -> a -> [a]
integralEnumFromThen from next = integralEnumFromThenTo from next (if next >= from then maxBound else minBound)

integralEnumFromTo :: Integral a => a -> a -> [a]
integralEnumFromTo from to = map fromInteger (enumFromTo (toInteger from) (toInteger to))

integralEnumFromThenTo :: Integral a => a -> a -> a -> [a]
integralEnumFromThenTo from next to = map fromInteger (enumFromThenTo (toInteger from) (toInteger next) (toInteger to))
