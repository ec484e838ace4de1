{-# LANGUAGE MagicHash #-}

-- | Logarithms of positive numbers, rounded down.
module GHC.Integer.Logarithms (integerLog2#, wordLog2#, integerLogBase#) where

import GHC.Base
import GHC.Num.Integer (integerLog2)

integerLog2# :: Integer -> Int#
integerLog2# n = case integerLog2 n of I# power -> power

wordLog2# :: Word# -> Int#
wordLog2# n = 63# -# word2Int# (clz# n)

integerLogBase# :: Integer -> Integer -> Int#
integerLogBase# base n = case divide base of (_, I# power) -> power
  where
    -- Divides by the square first, so that the number of steps is logarithmic too.
    divide factor
      | n < factor = (n, 0)
      | otherwise = case divide (factor * factor) of
          (rest, power) -> if rest < factor then (rest, 2 * power) else (rest `quot` factor, 2 * power + 1)
