{-# LANGUAGE NoImplicitPrelude #-}

-- | Fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import GHC.Internal.Prelude
import GHC.Real

-- | The fraction with the smallest terms that lies within the given distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x tolerance = simplest (centre - radius) (centre + radius)
  where
    centre = toRational x
    radius = abs (toRational tolerance)

-- | Follows the continued fractions of both ends until they part.
simplest :: Rational -> Rational -> Rational
simplest low high
  | high < 0 = negate (simplest (negate high) (negate low))
  | low <= 0 = 0
  | whole == low = low
  | whole + 1 <= high = whole + 1
  | otherwise = whole + recip (simplest (recip (high - whole)) (recip (low - whole)))
  where
    whole = fromInteger (floor low)
