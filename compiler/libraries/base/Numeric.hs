{-# LANGUAGE NoImplicitPrelude #-}

-- | Showing and reading numbers in other notations.
module Numeric
  ( showSigned, showIntAtBase, showInt, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readDec, readOct, readHex, readFloat, lexDigits, fromRat, Floating (..)
  ) where

import GHC.Internal.Float
import GHC.Internal.FloatText
import GHC.Internal.Prelude
import GHC.Num.Integer (integerShowsBase)
import GHC.Read (lexDigits)
import GHC.Real (showSigned)
import GHC.Show (intToDigit)
import Text.ParserCombinators.ReadP (pfail, readP_to_S)
import qualified Text.Read.Lex as L

showIntAtBase :: (Integral a, Show a) => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base digit number
  | base <= 1 = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to unsupported base " ++ show base)
  | number < 0 = negativeNumber number
  | otherwise = go number
  where
    go n rest = case quotRem n base of
      (q, r) -> let !c = digit (fromIntegral r) in if q == 0 then c : rest else go q (c : rest)

negativeNumber :: Show a => a -> b
negativeNumber n = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to negative number " ++ show n)

showInt :: Integral a => a -> ShowS
showInt n
  | n < 0 = errorWithoutStackTrace "Numeric.showInt: can't show negative numbers"
  | otherwise = shows (toInteger n)

showHex, showOct :: (Integral a, Show a) => a -> ShowS
showHex = showInBase 16
showOct = showInBase 8

showInBase :: (Integral a, Show a) => Int -> a -> ShowS
showInBase base n = if n < 0 then negativeNumber n else integerShowsBase base (toInteger n)

-- | Each takes the number of places after the point; 'Nothing' asks for all that are needed.
showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat places x = showString (formatRealFloat FFExponent places x)
showFFloat places x = showString (formatRealFloat FFFixed places x)
showGFloat places x = showString (formatRealFloat FFGeneric places x)
showFFloatAlt places x = showString (formatRealFloatAlt FFFixed places True x)
showGFloatAlt places x = showString (formatRealFloatAlt FFGeneric places True x)

-- | The hexadecimal notation of C.
showHFloat :: RealFloat a => a -> ShowS
showHFloat x
  | isNaN x || isInfinite x = showFloat x
  | x < 0 || isNegativeZero x = showChar '-' . showHFloat (negate x)
  | x == 0 = showString "0x0p+0"
  | otherwise = showString "0x1" . showString fraction . showChar 'p' . shows (power - 1)
  where
    (bits, power) = floatToDigits 2 x
    fraction = case nibbles (drop 1 bits) of
      [] -> []
      digits -> '.' : digits
    nibbles rest
      | all (== 0) rest = []
      | otherwise = intToDigit (sum (zipWith (*) [8, 4, 2, 1] rest)) : nibbles (drop 4 rest)

readSigned :: Real a => ReadS a -> ReadS a
readSigned readMagnitude = readParen False signed
  where
    signed input = unsigned input ++ [(negate x, rest) | ("-", after) <- lex input, (x, rest) <- unsigned after]
    unsigned input = [(x, rest) | (text, rest) <- lex input, (x, "") <- readMagnitude text]

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isValid valueOf = readP_to_S (L.readIntP base isValid valueOf)

readDec, readOct, readHex :: (Eq a, Num a) => ReadS a
readDec = readP_to_S L.readDecP
readOct = readP_to_S L.readOctP
readHex = readP_to_S L.readHexP

readFloat :: RealFrac a => ReadS a
readFloat = readP_to_S (L.lex >>= convert)
  where
    convert (L.Number number) = pure (fromRational (L.numberToRational number))
    convert _ = pfail
