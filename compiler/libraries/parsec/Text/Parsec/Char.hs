-- | Parsers of characters.
module Text.Parsec.Char
  ( satisfy, char, string, anyChar, oneOf, noneOf, spaces, space, newline, crlf, endOfLine, tab
  , upper, lower, alphaNum, letter, digit, hexDigit, octDigit
  ) where

import Data.Char
import Text.Parsec.Pos
import Text.Parsec.Prim

satisfy :: Stream s m Char => (Char -> Bool) -> ParsecT s u m Char
satisfy accepts = tokenPrim quoted (\place c _ -> updatePosChar place c) (\c -> if accepts c then Just c else Nothing)
{-# INLINE satisfy #-}

quoted :: Char -> String
quoted c = show [c]
{-# NOINLINE quoted #-}

char :: Stream s m Char => Char -> ParsecT s u m Char
char c = satisfy (== c) <?> quoted c

string :: Stream s m Char => String -> ParsecT s u m String
string wanted = tokens show updatePosString wanted

oneOf, noneOf :: Stream s m Char => [Char] -> ParsecT s u m Char
oneOf members = satisfy (`elem` members)
noneOf members = satisfy (`notElem` members)

spaces :: Stream s m Char => ParsecT s u m ()
spaces = skipMany space <?> "white space"

anyChar, space, newline, crlf, endOfLine, tab :: Stream s m Char => ParsecT s u m Char
anyChar = satisfy (const True)
space = satisfy isSpace <?> "space"
newline = char '\n' <?> "lf new-line"
crlf = char '\r' *> char '\n' <?> "crlf new-line"
endOfLine = newline <|> crlf <?> "new-line"
tab = char '\t' <?> "tab"

upper, lower, alphaNum, letter, digit, hexDigit, octDigit :: Stream s m Char => ParsecT s u m Char
upper = satisfy isUpper <?> "uppercase letter"
lower = satisfy isLower <?> "lowercase letter"
alphaNum = satisfy isAlphaNum <?> "letter or digit"
letter = satisfy isAlpha <?> "letter"
digit = satisfy isDigit <?> "digit"
hexDigit = satisfy isHexDigit <?> "hexadecimal digit"
octDigit = satisfy isOctDigit <?> "octal digit"
