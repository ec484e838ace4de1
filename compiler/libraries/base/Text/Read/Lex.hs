{-# LANGUAGE NoImplicitPrelude #-}

-- | The lexer behind 'Text.Read.read'.
module Text.Read.Lex
  ( Lexeme (..), Number, numberToInteger, numberToFixed, numberToRational, numberToRangedRational
  , lex, expect, hsLex, lexChar, readIntP, readOctP, readDecP, readHexP, readBinP, isSymbolChar
  ) where

import Data.Maybe
import GHC.Internal.Monad
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Num.Integer (integerFromDigitList)
import GHC.Real
import GHC.Show
import GHC.Unicode
import Text.ParserCombinators.ReadP

data Lexeme
  = Char Char
  | String String
  | Punc String
  | Ident String
  | Symbol String
  | Number Number
  | EOF
  deriving (Eq, Show)

data Number
  = -- | A base and digits.
    MkNumber Int [Int]
  | -- | The digits before and after the point, and the exponent.
    MkDecimal [Int] (Maybe [Int]) (Maybe Integer)
  deriving (Eq, Show)

numberToInteger :: Number -> Maybe Integer
numberToInteger (MkNumber base digits) = Just (integerFromDigitList base digits)
numberToInteger (MkDecimal whole Nothing Nothing) = Just (integerFromDigitList 10 whole)
numberToInteger _ = Nothing

-- | The whole part, and the given number of decimal places as an integer.
numberToFixed :: Integer -> Number -> Maybe (Integer, Integer)
numberToFixed places (MkDecimal whole (Just fraction) Nothing) =
  Just (integerFromDigitList 10 whole, integerFromDigitList 10 (take (fromInteger places) (fraction ++ repeat 0)))
numberToFixed _ number = fmap (\whole -> (whole, 0)) (numberToInteger number)

numberToRational :: Number -> Rational
numberToRational (MkNumber base digits) = integerFromDigitList base digits :% 1
numberToRational (MkDecimal whole fraction power)
  | scale >= 0 = (mantissa * 10 ^ scale) :% 1
  | otherwise = mantissa % 10 ^ negate scale
  where
    places = fromMaybe [] fraction
    mantissa = integerFromDigitList 10 (whole ++ places)
    scale = fromMaybe 0 power - toInteger (length places)

-- | Avoids computing a huge power: gives 'Nothing' far above the given range of exponents, and zero far below.
numberToRangedRational :: (Int, Int) -> Number -> Maybe Rational
numberToRangedRational (lowest, highest) (MkDecimal whole fraction (Just power))
  | null significant || magnitude < toInteger lowest - 3 = Just 0
  | magnitude > toInteger highest + 3 = Nothing
  where
    places = fromMaybe [] fraction
    significant = dropWhile (== 0) (whole ++ places)
    magnitude = power + toInteger (length significant - length places)
numberToRangedRational _ number = Just (numberToRational number)

lex :: ReadP Lexeme
lex = skipSpaces >> scanWith token

expect :: Lexeme -> ReadP ()
expect expected = lex >>= \found -> when (found /= expected) pfail

-- | The text of the next lexeme.
hsLex :: ReadP String
hsLex = skipSpaces >> fmap (\(text, _) -> text) (gather (scanWith token))

-- | A character as it is written inside a literal, with the empty escapes that follow it.
lexChar :: ReadP Char
lexChar = scanWith literalChar <* emptyEscapes
  where
    emptyEscapes = (string "\\&" >> emptyEscapes) <++ pure ()

-- | Finds a value at the start of the input, and says how many characters it takes up.
type Scanner a = String -> Maybe (a, Int)

scanWith :: Scanner a -> ReadP a
scanWith scanner = look >>= \input -> maybe pfail (\(x, width) -> consume x width) (scanner input)
  where
    consume x width = if width == 0 then pure x else get >> consume x (width - 1)

token :: Scanner Lexeme
token [] = Just (EOF, 0)
token input@(first : rest)
  | isDigit first = Just (number input)
  | isPunctuationChar first = Just (Punc [first], 1)
  | isAlpha first || first == '_' = longest Ident (\c -> isAlphaNum c || c == '_' || c == '\'')
  | first == '"' = stringLiteral [] 1 rest
  | first == '\'' = charLiteral rest
  | isSymbolChar first = longest (\text -> if text `elem` reserved then Punc text else Symbol text) isSymbolChar
  | otherwise = Nothing
  where
    longest make accepts = let text = first : takeWhile accepts rest in Just (make text, length text)
    reserved = ["..", "::", "=", "\\", "|", "<-", "->", "@", "~", "=>"]

isPunctuationChar :: Char -> Bool
isPunctuationChar c = c `elem` ",;()[]{}`"

isSymbolChar :: Char -> Bool
isSymbolChar c
  | isAscii c = c `elem` "!#$%&*+./<=>?@\\^|-~:"
  | otherwise = isSymbol c || generalCategory c `elem` [DashPunctuation, OtherPunctuation, ConnectorPunctuation]

number :: String -> (Lexeme, Int)
number ('0' : marker : rest)
  | Just base <- baseOf marker, digits@(_ : _) <- digitsIn base rest =
    (Number (MkNumber base digits), 2 + length digits)
number input = (Number (MkDecimal whole fraction power), mantissaWidth + powerWidth)
  where
    whole = digitsIn 10 input
    fraction = case drop (length whole) input of
      '.' : rest | digits@(_ : _) <- digitsIn 10 rest -> Just digits
      _ -> Nothing
    mantissaWidth = length whole + maybe 0 ((+ 1) . length) fraction
    (power, powerWidth) = case drop mantissaWidth input of
      marker : rest | marker == 'e' || marker == 'E' -> case rest of
        '-' : digits -> exponent negate 2 digits
        '+' : digits -> exponent id 2 digits
        digits -> exponent id 1 digits
      _ -> (Nothing, 0)
    exponent sign prefix text = case digitsIn 10 text of
      [] -> (Nothing, 0)
      digits -> (Just (sign (integerFromDigitList 10 digits)), prefix + length digits)

baseOf :: Char -> Maybe Int
baseOf marker = lookup marker [('x', 16), ('X', 16), ('o', 8), ('O', 8)]

digitsIn :: Int -> String -> [Int]
digitsIn base text = takeWhile (< base) (map digitValue text)

-- | The value of a hexadecimal digit, and 16 for any other character.
digitValue :: Char -> Int
digitValue c
  | isDigit c = ord c - ord '0'
  | c >= 'a' && c <= 'f' = ord c - ord 'a' + 10
  | c >= 'A' && c <= 'F' = ord c - ord 'A' + 10
  | otherwise = 16

charLiteral :: Scanner Lexeme
charLiteral ('\'' : _) = Nothing
charLiteral input = literalChar input >>= \(c, width) -> case drop width input of
  '\'' : _ -> Just (Char c, width + 2)
  _ -> Nothing

stringLiteral :: String -> Int -> Scanner Lexeme
stringLiteral seen !width input = case input of
  '"' : _ -> Just (String (reverse seen), width + 1)
  '\\' : '&' : rest -> stringLiteral seen (width + 2) rest
  '\\' : rest | (gap@(_ : _), '\\' : after) <- span isSpace rest -> stringLiteral seen (width + length gap + 2) after
  _ -> literalChar input >>= \(c, size) -> stringLiteral (c : seen) (width + size) (drop size input)

literalChar :: Scanner Char
literalChar ('\\' : rest) = fmap (\(c, width) -> (c, width + 1)) (escape rest)
literalChar (c : _) = Just (c, 1)
literalChar [] = Nothing

escape :: Scanner Char
escape [] = Nothing
escape ('^' : c : _) | c >= '@' && c <= '_' = Just (unsafeChr (ord c - ord '@'), 2)
escape input@(first : rest)
  | Just c <- lookup first (zip "abtnvfr\\\"'" "\a\b\t\n\v\f\r\\\"'") = Just (c, 1)
  | isDigit first = numeric 10 0 input
  | Just base <- baseOf first = numeric base 1 rest
  | otherwise = named 3 <|> named 2
  where
    numeric base prefix text = case digitsIn base text of
      digits@(_ : _) | code <- integerFromDigitList base digits, code <= 0x10FFFF ->
        Just (unsafeChr (fromInteger code), prefix + length digits)
      _ -> Nothing
    named size =
      let name = take size input
       in fmap (\code -> (unsafeChr code, length name)) (lookup name (("DEL", 127) : zip asciiTab (iterate (+ 1) 0)))

readIntP :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadP a
readIntP base isValid valueOf = fmap (foldl' (\total c -> total * base + fromIntegral (valueOf c)) 0) (munch1 isValid)

readBinP, readOctP, readDecP, readHexP :: (Eq a, Num a) => ReadP a
readBinP = readInBase 2
readOctP = readInBase 8
readDecP = readInBase 10
readHexP = readInBase 16

readInBase :: Num a => Int -> ReadP a
readInBase base = fmap (fromInteger . integerFromDigitList base . map digitValue) (munch1 ((< base) . digitValue))
