{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The operations on 'Integer' under the names that they had in @integer-gmp@.
module GHC.Integer
  ( Integer, smallInteger, wordToInteger, integerToInt, integerToWord, hashInteger
  , doubleFromInteger, floatFromInteger, encodeDoubleInteger, encodeFloatInteger, decodeDoubleInteger
  , plusInteger, minusInteger, timesInteger, negateInteger, absInteger, signumInteger
  , divInteger, modInteger, divModInteger, quotInteger, remInteger, quotRemInteger
  , compareInteger, eqInteger, neqInteger, leInteger, ltInteger, geInteger, gtInteger
  , eqInteger#, neqInteger#, leInteger#, ltInteger#, geInteger#, gtInteger#
  , andInteger, orInteger, xorInteger, complementInteger, shiftLInteger, shiftRInteger
  , bitInteger, testBitInteger, popCountInteger
  ) where

import Data.Bits
import GHC.Base

smallInteger, bitInteger :: Int# -> Integer
smallInteger n = toInteger (I# n)
bitInteger index = bit (I# index)

wordToInteger :: Word# -> Integer
wordToInteger n = toInteger (W# n)

integerToInt, hashInteger, popCountInteger :: Integer -> Int#
integerToInt n = case fromInteger n of I# low -> low
hashInteger = integerToInt
popCountInteger n = case popCount n of I# count -> count

integerToWord :: Integer -> Word#
integerToWord n = int2Word# (integerToInt n)

doubleFromInteger :: Integer -> Double#
doubleFromInteger n = encodeDoubleInteger n 0#

floatFromInteger :: Integer -> Float#
floatFromInteger n = encodeFloatInteger n 0#

encodeDoubleInteger :: Integer -> Int# -> Double#
encodeDoubleInteger digits power = case encodeFloat digits (I# power) of D# number -> number

encodeFloatInteger :: Integer -> Int# -> Float#
encodeFloatInteger digits power = case encodeFloat digits (I# power) of F# number -> number

decodeDoubleInteger :: Double# -> (# Integer, Int# #)
decodeDoubleInteger number = case decodeFloat (D# number) of (digits, I# power) -> (# digits, power #)

plusInteger, minusInteger, timesInteger, divInteger, modInteger, quotInteger, remInteger :: Integer -> Integer -> Integer
plusInteger = (+)
minusInteger = (-)
timesInteger = (*)
divInteger = div
modInteger = mod
quotInteger = quot
remInteger = rem

negateInteger, absInteger, signumInteger, complementInteger :: Integer -> Integer
negateInteger = negate
absInteger = abs
signumInteger = signum
complementInteger = complement

divModInteger, quotRemInteger :: Integer -> Integer -> (# Integer, Integer #)
divModInteger a b = case divMod a b of (quotient, remainder) -> (# quotient, remainder #)
quotRemInteger a b = case quotRem a b of (quotient, remainder) -> (# quotient, remainder #)

compareInteger :: Integer -> Integer -> Ordering
compareInteger = compare

eqInteger, neqInteger, leInteger, ltInteger, geInteger, gtInteger :: Integer -> Integer -> Bool
eqInteger = (==)
neqInteger = (/=)
leInteger = (<=)
ltInteger = (<)
geInteger = (>=)
gtInteger = (>)

eqInteger#, neqInteger#, leInteger#, ltInteger#, geInteger#, gtInteger# :: Integer -> Integer -> Int#
eqInteger# a b = getTag (a == b)
neqInteger# a b = getTag (a /= b)
leInteger# a b = getTag (a <= b)
ltInteger# a b = getTag (a < b)
geInteger# a b = getTag (a >= b)
gtInteger# a b = getTag (a > b)

andInteger, orInteger, xorInteger :: Integer -> Integer -> Integer
andInteger = (.&.)
orInteger = (.|.)
xorInteger = xor

shiftLInteger, shiftRInteger :: Integer -> Int# -> Integer
shiftLInteger n count = shiftL n (I# count)
shiftRInteger n count = shiftR n (I# count)

testBitInteger :: Integer -> Int# -> Bool
testBitInteger n index = testBit n (I# index)
