{-# LANGUAGE DataKinds #-}

-- | Numbers with a fixed count of decimal places, and division of any real numbers.
module Data.Fixed
  ( div', mod', divMod', Fixed (..), HasResolution (..), showFixed
  , E0, Uni, E1, Deci, E2, Centi, E3, Milli, E6, Micro, E9, Nano, E12, Pico
  ) where

import Data.List (dropWhileEnd)
import Data.Proxy
import Data.Ratio ((%))
import GHC.Read (Read (readListPrec, readPrec), readListPrecDefault, readNumber)
import GHC.TypeLits (KnownNat, Nat, natVal)
import Text.ParserCombinators.ReadPrec (pfail)
import Text.Read.Lex (Lexeme (Number), numberToFixed)

div' :: (Real a, Integral b) => a -> a -> b
div' n d = floor (toRational n / toRational d)

divMod' :: (Real a, Integral b) => a -> a -> (b, a)
divMod' n d = let q = div' n d in (q, n - fromIntegral q * d)

mod' :: Real a => a -> a -> a
mod' n d = n - fromInteger (div' n d) * d

-- | A count of units, of which 'resolution' make one.
newtype Fixed (a :: k) = MkFixed Integer
  deriving (Eq, Ord, Enum)

class HasResolution (a :: k) where
  resolution :: p a -> Integer

instance KnownNat n => HasResolution (n :: Nat) where
  resolution _ = natVal (Proxy :: Proxy n)

withResolution :: forall a. HasResolution a => (Integer -> Integer) -> Fixed a
withResolution f = MkFixed (f (resolution (Proxy :: Proxy a)))

instance HasResolution a => Num (Fixed a) where
  MkFixed x + MkFixed y = MkFixed (x + y)
  MkFixed x - MkFixed y = MkFixed (x - y)
  MkFixed x * MkFixed y = withResolution (div (x * y))
  negate (MkFixed x) = MkFixed (negate x)
  abs (MkFixed x) = MkFixed (abs x)
  signum (MkFixed x) = fromInteger (signum x)
  fromInteger n = withResolution (* n)

instance HasResolution a => Real (Fixed a) where
  toRational fixed@(MkFixed x) = x % resolution fixed

instance HasResolution a => Fractional (Fixed a) where
  MkFixed x / MkFixed y = withResolution (\one -> x * one `div` y)
  fromRational x = withResolution (\one -> floor (x * fromInteger one))

instance HasResolution a => RealFrac (Fixed a) where
  properFraction x = let whole = truncate (toRational x) in (fromInteger whole, x - fromInteger whole)

-- | The number of decimal places that tell all units apart.
placesFor :: Integer -> Int
placesFor one = length (takeWhile (< one) (iterate (* 10) 1))

-- | The flag asks for trailing zeros to be left out.
showFixed :: HasResolution a => Bool -> Fixed a -> String
showFixed trim fixed@(MkFixed units)
  | units < 0 = '-' : showFixed trim (negate fixed)
  | otherwise = show whole ++ (if null fraction then "" else '.' : fraction)
  where
    one = resolution fixed
    scale = 10 ^ placesFor one
    (whole, rest) = units `divMod` one
    digits = drop 1 (show (scale + (rest * scale + one - 1) `div` one))
    fraction = if trim then dropWhileEnd (== '0') digits else digits

instance HasResolution a => Show (Fixed a) where
  showsPrec precedence x = showParen (precedence > 6 && x < 0) (showString (showFixed False x))

instance HasResolution a => Read (Fixed a) where
  readPrec = readNumber convert
    where
      places = placesFor (resolution (Proxy :: Proxy a))
      convert (Number number) | Just (whole, fraction) <- numberToFixed (toInteger places) number =
        pure (fromInteger whole + fromRational (fraction % 10 ^ places))
      convert _ = pfail
  readListPrec = readListPrecDefault

data E0
data E1
data E2
data E3
data E6
data E9
data E12

instance HasResolution E0 where resolution _ = 1
instance HasResolution E1 where resolution _ = 10
instance HasResolution E2 where resolution _ = 100
instance HasResolution E3 where resolution _ = 1000
instance HasResolution E6 where resolution _ = 1000000
instance HasResolution E9 where resolution _ = 1000000000
instance HasResolution E12 where resolution _ = 1000000000000

type Uni = Fixed E0
type Deci = Fixed E1
type Centi = Fixed E2
type Milli = Fixed E3
type Micro = Fixed E6
type Nano = Fixed E9
type Pico = Fixed E12
