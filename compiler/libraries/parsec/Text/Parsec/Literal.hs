-- | Haskell's literals, for "Text.Parsec.Token". None of these skips white space.
module Text.Parsec.Literal
  ( decimal, hexadecimal, octal, natural, signed, float, naturalOrFloat, charLiteral, stringLiteral
  ) where

import Data.Char (chr, digitToInt, ord)
import Data.List (partition)
import Data.Maybe (catMaybes)
import GHC.Num.Integer (integerFromDigitList)
import GHC.Show (asciiTab)
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim

inBase :: Stream s m Char => Int -> ParsecT s u m Char -> ParsecT s u m Integer
inBase base one = many1 one >>= \digits -> pure $! integerFromDigitList base (map digitToInt digits)

decimal, hexadecimal, octal, natural :: Stream s m Char => ParsecT s u m Integer
decimal = inBase 10 digit
hexadecimal = oneOf "xX" *> inBase 16 hexDigit
octal = oneOf "oO" *> inBase 8 octDigit
natural = (char '0' *> option 0 (hexadecimal <|> octal <|> decimal) <?> "") <|> decimal

signed :: Stream s m Char => ParsecT s u m (Integer -> Integer)
signed = option id (negate <$ char '-' <|> id <$ char '+')

float :: Stream s m Char => ParsecT s u m Double
float = decimal >>= afterWhole

-- | The fraction and the exponent, of which at least one must be there.
afterWhole :: Stream s m Char => Integer -> ParsecT s u m Double
afterWhole whole = read . (show whole ++) <$> ((++) <$> fraction <*> option "" power <|> power)
  where
    fraction = (:) <$> char '.' <*> (many1 digit <?> "fraction") <?> "fraction"
    power = oneOf "eE" *> fmap (('e' :) . show) ((signed <?> "") <*> (decimal <?> "exponent")) <?> "exponent"

naturalOrFloat :: Stream s m Char => ParsecT s u m (Either Integer Double)
naturalOrFloat = char '0' *> afterZero <|> plain
  where
    afterZero = option (Left 0) (Left <$> (hexadecimal <|> octal) <|> plain <|> Right <$> afterWhole 0)
    plain = decimal >>= \whole -> option (Left whole) (Right <$> afterWhole whole)

-- | A character that stands for itself between the given quotes.
plainWithin :: Stream s m Char => Char -> ParsecT s u m Char
plainWithin quote = satisfy (\c -> c /= quote && c /= '\\' && c > '\SUB')

charLiteral :: Stream s m Char => ParsecT s u m Char
charLiteral = between (char '\'') (char '\'' <?> "end of character") body
  where
    body = plainWithin '\'' <|> char '\\' *> escape <?> "literal character"

stringLiteral :: Stream s m Char => ParsecT s u m String
stringLiteral = catMaybes <$> between (char '"') (char '"' <?> "end of string") (many item)
  where
    item = Just <$> plainWithin '"' <|> char '\\' *> escaped <?> "string character"
    escaped = Nothing <$ (gap <|> char '&') <|> Just <$> escape
    gap = many1 space *> (char '\\' <?> "end of string gap")

escape :: Stream s m Char => ParsecT s u m Char
escape = single <|> numeric <|> named <|> control <?> "escape code"
  where
    single = choice (zipWith (\code c -> c <$ char code) "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'")
    numeric = (decimal <|> char 'o' *> inBase 8 octDigit <|> char 'x' *> inBase 16 hexDigit) >>= \code ->
      if code > 0x10FFFF then fail "invalid numerical escape sequence" else pure (chr (fromInteger code))
    named = choice [c <$ try (string name) | (name, c) <- uncurry (++) (partition ((== 3) . length . fst) names)]
    names = zip asciiTab ['\NUL' ..] ++ [("DEL", '\DEL')]
    control = char '^' *> fmap (\c -> chr (ord c - ord '@')) upper
