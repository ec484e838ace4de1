{-# LANGUAGE NoImplicitPrelude #-}

-- | The digits of floating-point numbers, and their fixed and scientific notations.
module GHC.Internal.FloatText
  ( FFFormat (..), floatToDigits, roundTo, formatRealFloat, formatRealFloatAlt, showFloat, showSignedFloat
  ) where

import GHC.Float.Services
import GHC.Internal.Prelude
import GHC.Show (intToDigit)

data FFFormat = FFExponent | FFFixed | FFGeneric

showFloat :: RealFloat a => a -> ShowS
showFloat x = showString (formatRealFloat FFGeneric Nothing x)

showSignedFloat :: RealFloat a => (a -> ShowS) -> Int -> a -> ShowS
showSignedFloat showMagnitude precedence x
  | x < 0 || isNegativeZero x = showParen (precedence > 6) (showChar '-' . showMagnitude (negate x))
  | otherwise = showMagnitude x

formatRealFloat :: RealFloat a => FFFormat -> Maybe Int -> a -> String
formatRealFloat format places = formatRealFloatAlt format places False

-- | With the flag set, a number rounded to no places keeps its point.
formatRealFloatAlt :: RealFloat a => FFFormat -> Maybe Int -> Bool -> a -> String
formatRealFloatAlt format places keepPoint x
  | isNaN x = "NaN"
  | x < 0 || isNegativeZero x = '-' : formatRealFloatAlt format places keepPoint (negate x)
  | isInfinite x = "Infinity"
  | otherwise = uncurry (layOut format places keepPoint) (floatToDigits 10 x)

layOut :: FFFormat -> Maybe Int -> Bool -> [Int] -> Int -> String
layOut format places keepPoint digits power = case (format, max 0 <$> places) of
  (FFGeneric, _) -> layOut (if power < 0 || power > 7 then FFExponent else FFFixed) places keepPoint digits power
  (FFExponent, Nothing) -> pointAfter 1 (padded 2 digits) ++ scale 0
  (FFExponent, Just count) ->
    let (carry, rounded) = roundTo 10 (count + 1) digits
     in (if count == 0 then text else pointAfter 1) (take (count + 1) rounded) ++ scale carry
  (FFFixed, Nothing) -> pointAfter whole (padded (whole + 1) aligned)
  (FFFixed, Just count) ->
    let (carry, rounded) = roundTo 10 (whole + count) aligned
     in if count == 0 && not keepPoint then text rounded else pointAfter (whole + carry) rounded
  where
    whole = max 1 power
    aligned = replicate (whole - power) 0 ++ digits
    padded size ds = ds ++ replicate (size - length ds) 0
    text = map intToDigit
    pointAfter count ds = text (take count ds) ++ '.' : text (drop count ds)
    scale carry = 'e' : show (if digits == [0] then 0 else power - 1 + carry)

-- | Rounds digits to the given number of them, a tie going to the even one. On a carry the result is one digit
-- longer, and comes with 1 instead of 0.
roundTo :: Int -> Int -> [Int] -> (Int, [Int])
roundTo base count digits = case foldr add (fromEnum up, []) kept of
  (0, rounded) -> (0, rounded)
  (_, rounded) -> (1, 1 : rounded)
  where
    kept = take count (digits ++ repeat 0)
    half = base `quot` 2
    up = case drop count digits of
      [] -> False
      next : rest -> next > half || (next == half && (any (/= 0) rest || odd (last (0 : kept))))
    add digit (carry, rest) = if digit + carry == base then (1, 0 : rest) else (0, digit + carry : rest)

-- | The fewest digits @ds@ and the exponent @e@ for which @0.ds * base^e@ identifies the number.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x
  | x == 0 = ([0], 0)
  | base == 10 && x > 0 && finite && resembles (0 :: Double) = doubleDigits (realToFrac x)
  | base == 10 && x > 0 && finite && resembles (0 :: Float) = floatDigits10 (realToFrac x)
  | otherwise = shortestDigits base (floatRadix x) (floatDigits x) (fst (floatRange x)) (decodeFloat x)
  where
    finite = not (isInfinite x)
    resembles :: RealFloat b => b -> Bool
    resembles other = floatDigits x == floatDigits other && floatRange x == floatRange other

-- | Steele and White's free-format algorithm: emits digits until the interval between the number's neighbours
-- tells it apart.
shortestDigits :: Integer -> Integer -> Int -> Int -> (Integer, Int) -> ([Int], Int)
shortestDigits base radix precision lowest (normalised, normalPower) = scale 0 value unit above below
  where
    power = max normalPower (lowest - precision)
    mantissa = normalised `quot` radix ^ (power - normalPower)
    -- At a power of the radix the next lower number is nearer than the next higher one.
    lopsided = mantissa == radix ^ (precision - 1) && power > lowest - precision
    spacing = radix ^ max 0 power
    value = 2 * radix * mantissa * spacing
    unit = 2 * radix * radix ^ max 0 (negate power)
    above = radix * spacing
    below = if lopsided then spacing else above
    scale k r s up down
      | r + up > s = scale (k + 1) r (s * base) up down
      | (r + up) * base <= s = scale (k - 1) (r * base) s (up * base) (down * base)
      | otherwise = (map fromInteger (generate r s up down), k)
    generate r s up down = case (rest < down * base, rest + up * base > s) of
      (False, False) -> digit : generate rest s (up * base) (down * base)
      (low, high) -> [if low && (not high || 2 * rest < s) then digit else digit + 1]
      where
        (digit, rest) = (r * base) `quotRem` s
