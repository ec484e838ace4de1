{-# LANGUAGE UnboxedTuples #-}

-- | The number theory of @integer-gmp@. Its view of the limbs is not provided.
module GHC.Integer.GMP.Internals
  ( module GHC.Integer, gcdInteger, lcmInteger, sqrInteger, gcdExtInteger, recipModInteger, powModInteger
  ) where

import GHC.Integer
import GHC.Num.Integer (integerPowMod)

gcdInteger, lcmInteger :: Integer -> Integer -> Integer
gcdInteger = gcd
lcmInteger = lcm

sqrInteger :: Integer -> Integer
sqrInteger n = n * n

-- | The greatest common divisor @g@ of @a@ and @b@, and the least @s@ for which @b@ divides @g - a * s@.
gcdExtInteger :: Integer -> Integer -> (# Integer, Integer #)
gcdExtInteger a b = go (abs a) (abs b) (signum a) 0
  where
    go divisor 0 factor _ = (# divisor, factor #)
    go larger smaller !factor !next = case quotRem larger smaller of
      (quotient, remainder) -> go smaller remainder next (factor - quotient * next)

-- | The inverse modulo a number, or 0 if there is none.
recipModInteger :: Integer -> Integer -> Integer
recipModInteger n modulus = case gcdExtInteger n modulus of
  (# 1, inverse #) -> inverse `mod` abs modulus
  _ -> 0

-- | A negative exponent raises the inverse of the base.
powModInteger :: Integer -> Integer -> Integer -> Integer
powModInteger base power modulus
  | power < 0 = powModInteger (recipModInteger base modulus) (negate power) modulus
  | otherwise = integerPowMod (base `mod` abs modulus) power (abs modulus)
