-- | A lexer made from the description of a language. Each token skips the white space and comments after it.
module Text.Parsec.Token (LanguageDef, GenLanguageDef (..), TokenParser, GenTokenParser (..), makeTokenParser) where

import Control.Applicative (liftA2)
import Control.Monad (void)
import Data.Char (isAlpha, isSpace, toLower, toUpper)
import Data.Foldable (traverse_)
import Data.Functor.Identity
import qualified Data.Set as Set
import Text.Parsec.Char
import Text.Parsec.Combinator
import qualified Text.Parsec.Literal as Literal
import Text.Parsec.Prim

type LanguageDef st = GenLanguageDef String st Identity

type TokenParser st = GenTokenParser String st Identity

-- | An empty comment marker means that the language has no such comments.
data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

data GenTokenParser s u m = TokenParser
  { identifier :: ParsecT s u m String
  , reserved :: String -> ParsecT s u m ()
  , operator :: ParsecT s u m String
  , reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , stringLiteral :: ParsecT s u m String
  , natural, integer :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , decimal, hexadecimal, octal :: ParsecT s u m Integer
  , symbol :: String -> ParsecT s u m String
  , lexeme :: forall a. ParsecT s u m a -> ParsecT s u m a
  , whiteSpace :: ParsecT s u m ()
  , parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semi, comma, colon, dot :: ParsecT s u m String
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: forall s u m. Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser language = TokenParser
  { identifier =
      unreserved "identifier" "word" folded (identStart language) (identLetter language) (reservedNames language)
  , reserved = \name -> exactly name (spelled name) (identLetter language)
  , operator = unreserved "operator" "operator" id (opStart language) (opLetter language) (reservedOpNames language)
  , reservedOp = \name -> exactly name (void (string name)) (opLetter language)
  , charLiteral = padded Literal.charLiteral <?> "character"
  , stringLiteral = padded (Literal.stringLiteral <?> "literal string")
  , natural = padded Literal.natural <?> "natural"
  , integer = padded (padded Literal.signed <*> Literal.natural) <?> "integer"
  , float = padded Literal.float <?> "float"
  , naturalOrFloat = padded Literal.naturalOrFloat <?> "number"
  , decimal = Literal.decimal
  , hexadecimal = Literal.hexadecimal
  , octal = Literal.octal
  , symbol = mark
  , lexeme = padded
  , whiteSpace = blank
  , parens = between (mark "(") (mark ")")
  , braces = between (mark "{") (mark "}")
  , angles = between (mark "<") (mark ">")
  , brackets = between (mark "[") (mark "]")
  , squares = between (mark "[") (mark "]")
  , semi = mark ";"
  , comma = mark ","
  , colon = mark ":"
  , dot = mark "."
  , semiSep = (`sepBy` mark ";")
  , semiSep1 = (`sepBy1` mark ";")
  , commaSep = (`sepBy` mark ",")
  , commaSep1 = (`sepBy1` mark ",")
  }
  where
    blank = skipBlank language
    padded :: ParsecT s u m a -> ParsecT s u m a
    padded parser = parser <* blank
    mark = padded . string
    folded = if caseSensitive language then id else map toLower
    spelled name
      | caseSensitive language = void (string name)
      | otherwise = traverse_ (\c -> eitherCase c <?> show name) name
    eitherCase c = if isAlpha c then char (toLower c) <|> char (toUpper c) else char c
    exactly name text continues = padded (try (text *> (notFollowedBy continues <?> ("end of " ++ show name))))
    unreserved kind noun canonical start continues names =
      padded (try ((liftA2 (:) start (many continues) <?> kind) >>= check))
      where
        taken = Set.fromList (map canonical names)
        check name
          | canonical name `Set.notMember` taken = pure name
          | otherwise = unexpected ("reserved " ++ noun ++ " " ++ show name)

skipBlank :: Stream s m Char => GenLanguageDef s u m -> ParsecT s u m ()
skipBlank language = skipMany (foldr1 (<|>) kinds <?> "")
  where
    (opening, closing) = (commentStart language, commentEnd language)
    kinds = skipMany1 (satisfy isSpace) : [line | not (null (commentLine language))] ++ [block | not (null opening)]
    line = try (string (commentLine language)) *> skipMany (satisfy (/= '\n'))
    block = try (string opening) *> inside
    inside = void (try (string closing)) <|> content *> inside <?> "end of comment"
    content = foldr1 (<|>) ([block | nestedComments language] ++ [skipMany1 (noneOf markers), void (oneOf markers)])
    markers = closing ++ opening
