{-# LANGUAGE GADTs #-}

-- | Formatting in the manner of C's @printf@, with any number of arguments.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt
  , ModifierParser, FormatParse (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Control.Applicative ((<|>))
import Data.Char (isDigit, ord)
import Data.Int
import Data.List (foldl')
import Data.Word
import GHC.IO.Handle.Text (hPutStr)
import GHC.IO.Handle.Types (Handle)
import Numeric.Natural
import Text.Printf.Field

printf :: PrintfType r => String -> r
printf format = collect format []

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf handle format = collectFor handle format []

data Argument = Argument ModifierParser FieldFormatter

argument :: PrintfArg a => a -> Argument
argument value = Argument (parseFormat value) (formatArg value)

-- | Both classes gather the arguments in reverse.
class PrintfType t where
  collect :: String -> [Argument] -> t

class HPrintfType t where
  collectFor :: Handle -> String -> [Argument] -> t

instance IsChar c => PrintfType [c] where
  collect format = map fromChar . render format . reverse

instance a ~ () => PrintfType (IO a) where
  collect format = putStr . render format . reverse

instance a ~ () => HPrintfType (IO a) where
  collectFor handle format = hPutStr handle . render format . reverse

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format earlier value = collect format (argument value : earlier)

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor handle format earlier value = collectFor handle format (argument value : earlier)

class PrintfArg a where
  formatArg :: a -> FieldFormatter

  parseFormat :: a -> ModifierParser
  parseFormat _ = parseConversion ""

instance PrintfArg Char where { formatArg = formatChar; parseFormat _ = parseIntegral }
instance IsChar c => PrintfArg [c] where formatArg = formatString
instance PrintfArg Int where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Int8 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Int16 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Int32 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Int64 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Word where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Word8 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Word16 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Word32 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Word64 where { formatArg = formatInt; parseFormat _ = parseIntegral }
instance PrintfArg Integer where { formatArg = formatInteger; parseFormat _ = parseIntegral }
instance PrintfArg Natural where { formatArg = formatInteger . toInteger; parseFormat _ = parseIntegral }
instance PrintfArg Float where formatArg = formatRealFloat
instance PrintfArg Double where formatArg = formatRealFloat

type ModifierParser = String -> FormatParse

data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

parseConversion :: String -> ModifierParser
parseConversion modifiers (conversion : rest) = FormatParse modifiers conversion rest
parseConversion _ [] = errorShortFormat

parseIntegral :: ModifierParser
parseIntegral ('h' : 'h' : rest) = parseConversion "hh" rest
parseIntegral ('l' : 'l' : rest) = parseConversion "ll" rest
parseIntegral (size : rest) | size == 'h' || size == 'l' || size == 'L' = parseConversion [size] rest
parseIntegral rest = parseConversion "" rest

render :: String -> [Argument] -> String
render [] [] = []
render [] _ = errorShortFormat
render ('%' : '%' : rest) arguments = '%' : render rest arguments
render "%" (_ : _) = errorShortFormat
render ('%' : rest) arguments = flags (plainFormat 'v') rest arguments
render (c : rest) arguments = c : render rest arguments

plainFormat :: Char -> FieldFormat
plainFormat = FieldFormat Nothing Nothing Nothing Nothing False ""

-- | The stages of one field, each of which renders the rest of the format too.
flags, width, precision, convert :: FieldFormat -> String -> [Argument] -> String
flags field format = case format of
  '-' : rest -> flags field {fmtAdjust = Just LeftAdjust} rest
  '0' : rest -> flags field {fmtAdjust = fmtAdjust field <|> Just ZeroPad} rest
  '+' : rest -> flags field {fmtSign = Just SignPlus} rest
  ' ' : rest -> flags field {fmtSign = fmtSign field <|> Just SignSpace} rest
  '#' : rest -> flags field {fmtAlternate = True} rest
  _ -> width field format
width field format = case format of
  c : _ | c == '*' || isDigit c -> number format $ \size ->
    precision field {fmtWidth = Just (abs size), fmtAdjust = if size < 0 then Just LeftAdjust else fmtAdjust field}
  _ -> precision field format
precision field ('.' : rest) = number rest (\digits -> convert field {fmtPrecision = Just digits})
precision field format = convert field format
convert _ _ [] = errorMissingArgument
convert field format (Argument parse formatter : others) = case parse format of
  FormatParse modifiers conversion rest ->
    formatter field {fmtModifiers = modifiers, fmtChar = conversion} (render rest others)

-- | A number in the format, or for a star the next argument.
number :: String -> (Int -> String -> [Argument] -> String) -> [Argument] -> String
number ('*' : _) _ [] = errorMissingArgument
number ('*' : rest) continue (Argument _ formatter : others) = case formatter (plainFormat 'd') "" of
  '-' : digits -> continue (negate (decimal digits)) rest others
  digits -> continue (decimal digits) rest others
number format continue arguments =
  case span isDigit format of (digits, rest) -> continue (decimal digits) rest arguments

decimal :: String -> Int
decimal = foldl' (\total digit -> 10 * total + ord digit - ord '0') 0
