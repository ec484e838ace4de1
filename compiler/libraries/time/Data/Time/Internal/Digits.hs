-- | Showing and reading the numbers in dates and times.
module Data.Time.Internal.Digits
  ( showPadded, showSeconds, digits, natural, signed, fraction, seconds, readBy, clip, inside
  ) where

import Data.Char (isDigit)
import Data.Fixed (Pico, showFixed)
import Text.ParserCombinators.ReadP

-- | With at least so many digits.
showPadded :: Integral a => Int -> a -> String
showPadded width number
  | number < 0 = '-' : showPadded width (negate number)
  | otherwise = let text = show (toInteger number) in replicate (width - length text) '0' ++ text

-- | Two digits, and the fraction if there is one.
showSeconds :: Pico -> String
showSeconds value = ['0' | value >= 0 && value < 10] ++ showFixed True value

-- | Exactly so many digits.
digits :: Num a => Int -> ReadP a
digits width = fromInteger . read <$> count width (satisfy isDigit)

-- | Any number of digits, not only as many as there are, so that fields need no separator.
natural :: Num a => ReadP a
natural = fromInteger . read <$> many1 (satisfy isDigit)

signed :: Num a => ReadP a -> ReadP a
signed magnitude = (char '-' *> (negate <$> magnitude)) <++ magnitude

-- | The digits after a decimal point.
fraction :: ReadP Pico
fraction = (\text -> fromInteger (read text) / 10 ^ length text) . take 12 <$> munch1 isDigit

-- | A whole number, and a fraction if one follows.
seconds :: ReadP Pico -> ReadP Pico
seconds whole = (+) <$> whole <*> ((satisfy (`elem` ".,") *> fraction) <++ pure 0)

-- | A 'readsPrec' that allows spaces and parentheses.
readBy :: ReadP a -> Int -> ReadS a
readBy parser _ = readParen False (readP_to_S (skipSpaces *> parser))

-- | The nearest value in a range, and the value if it is in the range.
clip :: Ord a => a -> a -> a -> a
clip low high = max low . min high

inside :: Ord a => a -> a -> a -> Maybe a
inside low high value = if value >= low && value <= high then Just value else Nothing
