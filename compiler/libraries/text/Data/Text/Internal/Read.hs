-- | Readers of numbers, for strict and lazy text alike.
module Data.Text.Internal.Read (Source (..), Reader, decimal, hexadecimal, signed, rational, double) where

import Data.Bifunctor (first)
import Data.Char (digitToInt, isDigit, isHexDigit, ord)
import Data.Ratio ((%))
import Data.Text.Internal (StrictText)
import Data.Text.Internal.Lazy (LazyText)
import GHC.Num.Integer (integerFromDigitList)
import Tenon.Packed.Element (byteSize)
import Tenon.Packed.Lazy qualified as Lazy
import Tenon.Packed.Strict qualified as Strict

class Source t where
  next :: t -> Maybe (Char, t)
  munch :: (Char -> Bool) -> t -> (StrictText, t)

instance Source StrictText where
  next = Strict.uncons
  munch = Strict.span
  {-# INLINE next #-}
  {-# INLINE munch #-}

instance Source LazyText where
  next = Lazy.uncons
  munch wanted = first Lazy.toStrict . Lazy.span wanted

type Reader t a = t -> Either String (a, t)

-- | The value of some digits; short ones fit a machine integer.
valueOf :: Num a => Int -> (Char -> Int) -> StrictText -> a
valueOf base digit digits
  | byteSize digits <= 15 = fromIntegral (Strict.foldl' (\total c -> base * total + digit c) 0 digits)
  | otherwise = fromInteger (longValue base digits)
{-# INLINE valueOf #-}

longValue :: Int -> StrictText -> Integer
longValue base = integerFromDigitList base . map digitToInt . Strict.unpack
{-# NOINLINE longValue #-}

decimalValue :: Num a => StrictText -> a
decimalValue = valueOf 10 (\c -> ord c - ord '0')

decimal, hexadecimal :: (Source t, Integral a) => Reader t a
decimal text = case munch isDigit text of
  (digits, rest)
    | Strict.null digits -> Left "input does not start with a digit"
    | !value <- decimalValue digits -> Right (value, rest)
hexadecimal text = case munch isHexDigit unprefixed of
  (digits, rest)
    | Strict.null digits -> Left "input does not start with a hexadecimal digit"
    | !value <- valueOf 16 digitToInt digits -> Right (value, rest)
  where
    unprefixed = case next text of
      Just ('0', afterZero) | Just (x, rest) <- next afterZero, x == 'x' || x == 'X' -> rest
      _ -> text

signed :: (Source t, Num a) => Reader t a -> Reader t a
signed reader text = case next text of
  Just ('-', rest) -> reader rest >>= \(value, left) -> let !negated = negate value in Right (negated, left)
  Just ('+', rest) -> reader rest
  _ -> reader text
{-# INLINE signed #-}

rational :: (Source t, Fractional a) => Reader t a
rational = fractional (\whole part scale -> fromRational (fromInteger whole + part % scale))

-- | Rounds at each step, so that it is fast but may be off in the last digits.
double :: Source t => Reader t Double
double = fractional (\whole part scale -> fromInteger whole + fromInteger part / fromInteger scale)

-- | Takes how to add a whole number and a fraction.
fractional :: (Source t, Fractional a) => (Integer -> Integer -> Integer -> a) -> Reader t a
fractional combine = signed $ \text -> do
  (whole, afterWhole) <- decimal text
  let (mantissa, afterMantissa) = case next afterWhole of
        Just ('.', afterPoint) | (digits, rest) <- munch isDigit afterPoint, not (Strict.null digits) ->
          (combine whole (decimalValue digits) (10 ^ byteSize digits), rest)
        _ -> (fromInteger whole, afterWhole)
  case next afterMantissa of
    Just (e, afterE) | e == 'e' || e == 'E', Right (power, rest) <- signed decimal afterE ->
      let !value = mantissa * 10 ^^ (power :: Int) in Right (value, rest)
    _ -> mantissa `seq` Right (mantissa, afterMantissa)
{-# INLINE fractional #-}
