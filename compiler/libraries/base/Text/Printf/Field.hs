-- | How "Text.Printf" formats one field.
module Text.Printf.Field
  ( FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), IsChar (..), vFmt
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char (chr, ord, toUpper)
import Data.Maybe (fromMaybe, isJust)
import GHC.Num.Integer (integerShowsBase)
import Numeric (showEFloat, showFFloat, showFFloatAlt)

type FieldFormatter = FieldFormat -> ShowS

data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

data FormatAdjustment = LeftAdjust | ZeroPad

data FormatSign = SignPlus | SignSpace

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar = id
  fromChar = id

-- | Says what the conversion @v@ stands for.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt conversion field = if fmtChar field == 'v' then field {fmtChar = conversion} else field

formatString :: IsChar a => [a] -> FieldFormatter
formatString string field = case fmtChar (vFmt 's' field) of
  's' -> pad field "" (maybe id take (fmtPrecision field) (map toChar string))
  other -> errorBadFormat other

formatChar :: Char -> FieldFormatter
formatChar c = formatIntegral (Just 0) (toInteger (ord c)) . vFmt 'c'

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt value = formatIntegral (Just least) (toInteger value) . vFmt (if least == 0 then 'u' else 'd')
  where
    least = toInteger (minBound `asTypeOf` value)

formatInteger :: Integer -> FieldFormatter
formatInteger value = formatIntegral Nothing value . vFmt 'd'

-- | Takes the least value of the type, by which the unsigned conversions wrap a negative number.
formatIntegral :: Maybe Integer -> Integer -> FieldFormatter
formatIntegral least value field = case fmtChar field of
  conversion | conversion == 'd' || conversion == 'i' -> pad numeric (sign field (value < 0)) (widen (show (abs value)))
  'u' -> unsigned 10 "" id
  'x' -> unsigned 16 "0x" id
  'X' -> unsigned 16 "0X" (map toUpper)
  'o' -> unsigned 8 "0" id
  'b' -> unsigned 2 "0b" id
  'c'
    | value < 0 || value > toInteger (ord maxBound) || isJust (fmtPrecision field) || not (null (fmtModifiers field)) ->
        perror "illegal char conversion"
    | otherwise -> pad field "" [chr (fromInteger value)]
  other -> errorBadFormat other
  where
    -- A precision is the least number of digits, and then the padding is no longer made of zeros.
    numeric = case (fmtPrecision field, fmtAdjust field) of
      (Just _, Just ZeroPad) -> field {fmtAdjust = Nothing}
      _ -> field
    widen digits = case fmtPrecision field of
      Nothing -> digits
      Just 0 | value == 0 -> ""
      Just count -> replicate (count - length digits) '0' ++ digits
    unsigned base prefix recase =
      pad numeric (if fmtAlternate field && value /= 0 then prefix else "")
        (widen (recase (integerShowsBase base wrapped "")))
    wrapped = if value >= 0 then value else value - 2 * fromMaybe errorBadArgument (leastFor (fmtModifiers field))
    leastFor modifiers = case modifiers of
      "" -> least
      "hh" -> Just (-0x80)
      "h" -> Just (-0x8000)
      "l" -> Just (-0x80000000)
      "ll" -> Just (-0x8000000000000000)
      "L" -> least
      _ -> perror "unknown format modifier"

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat value field = pad field (sign field negative) $ case fmtChar (vFmt 'g' field) of
  'e' -> scientific
  'E' -> map toUpper scientific
  'f' -> fixed
  'F' -> map toUpper fixed
  'g' -> general
  'G' -> map toUpper general
  other -> errorBadFormat other
  where
    negative = value < 0 || isNegativeZero value
    size = abs value
    scientific = showEFloat (fmtPrecision field) size ""
    fixed = (if fmtAlternate field then showFFloatAlt else showFFloat) (fmtPrecision field) size ""
    general = if size /= 0 && (size < 0.1 || size >= 1e7) then scientific else fixed

sign :: FieldFormat -> Bool -> String
sign _ True = "-"
sign field False = case fmtSign field of
  Nothing -> ""
  Just SignPlus -> "+"
  Just SignSpace -> " "

-- | Fills the width. Zeros go between the prefix and the text.
pad :: FieldFormat -> String -> String -> ShowS
pad field prefix text rest = case (fmtWidth field, fmtAdjust field) of
  (Nothing, _) -> prefix ++ text ++ rest
  (Just size, Nothing) -> fill size ' ' ++ prefix ++ text ++ rest
  (Just size, Just ZeroPad) -> prefix ++ fill size '0' ++ text ++ rest
  (Just size, Just LeftAdjust) -> prefix ++ text ++ fill size ' ' ++ rest
  where
    fill size = replicate (size - length prefix - length text)

perror :: String -> a
perror problem = errorWithoutStackTrace ("printf: " ++ problem)

errorBadFormat :: Char -> a
errorBadFormat conversion = perror ("bad formatting char " ++ show conversion)

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
