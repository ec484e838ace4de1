{-# LANGUAGE NoImplicitPrelude #-}

-- | The class 'Read', and the parts that its instances are made of.
module GHC.Read
  ( Read (..), ReadS, readParen, readListDefault, readListPrecDefault
  , lex, lexLitChar, readLitChar, lexDigits, lexP, expectP, paren, parens, list, choose
  , readField, readFieldHash, readSymField, readNumber
  , readAlternatives, readName, readArgument, readPrefix, readLabelled, readRecord, readInfix
  ) where

import Data.Functor
import GHC.Internal.Float
import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Unicode
import Text.ParserCombinators.ReadP (ReadS, readP_to_S)
import qualified Text.ParserCombinators.ReadP as P
import Text.ParserCombinators.ReadPrec
import Text.Read.Lex (Lexeme (..))
import qualified Text.Read.Lex as L

class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]

  -- | A shortcut for @read@ on a whole text of the commonest form; 'Nothing' leaves the text to the parser.
  -- "Prelude" does not export it.
  readPlainText :: String -> Maybe a

  readsPrec context = readPrec_to_S readPrec context
  readList = readPrec_to_S (list readPrec) minPrec
  readPrec = readS_to_Prec readsPrec
  readListPrec = readS_to_Prec (const readList)
  readPlainText _ = Nothing
  {-# MINIMAL readsPrec | readPrec #-}

readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec minPrec

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = list readPrec

readParen :: Bool -> ReadS a -> ReadS a
readParen required reader = if required then enclosed else perhapsEnclosed
  where
    perhapsEnclosed input = reader input ++ enclosed input
    enclosed input =
      [(x, rest) | ("(", inside) <- lex input, (x, end) <- perhapsEnclosed inside, (")", rest) <- lex end]

lex, lexLitChar, lexDigits :: ReadS String
lex = readP_to_S L.hsLex
lexLitChar = readP_to_S (withoutEmptyEscapes . (\(text, _) -> text) <$> P.gather L.lexChar)
  where
    withoutEmptyEscapes text = reverse (strip (reverse text))
    strip ('&' : '\\' : rest) = strip rest
    strip rest = rest
lexDigits = readP_to_S (P.munch1 isDigit)

readLitChar :: ReadS Char
readLitChar = readP_to_S L.lexChar

lexP :: ReadPrec Lexeme
lexP = lift L.lex

expectP :: Lexeme -> ReadPrec ()
expectP expected = lift (L.expect expected)

punctuation :: Char -> ReadPrec ()
punctuation c = lift (P.skipSpaces <* P.char c)

paren, parens :: ReadPrec a -> ReadPrec a
paren parser = punctuation '(' >> reset parser >>= \x -> x <$ punctuation ')'
parens parser = anyDepth
  where
    anyDepth = lift P.skipSpaces >> (parser +++ paren anyDepth)

list :: ReadPrec a -> ReadPrec [a]
list element = parens (punctuation '[' >> (end [] +++ more []))
  where
    more seen = reset element >>= \x -> end (x : seen) +++ (punctuation ',' >> more (x : seen))
    end seen = reverse seen <$ punctuation ']'

-- | Goes on with the parser whose name is the next lexeme.
choose :: [(String, ReadPrec a)] -> ReadPrec a
choose parsers =
  lexP >>= \lexeme -> choice [parser | (name, parser) <- parsers, lexeme `elem` [Ident name, Symbol name]]

readField, readFieldHash, readSymField :: String -> ReadPrec a -> ReadPrec a
readField name = afterLabel [Ident name]
readFieldHash name = afterLabel [Ident name, Symbol "#"]
readSymField name = afterLabel [Punc "(", Symbol name, Punc ")"]

afterLabel :: [Lexeme] -> ReadPrec a -> ReadPrec a
afterLabel label value = foldr ((>>) . expectP) (expectP (Punc "=") >> value) label

-- | With the functions up to 'readInfix', this is what derived instances are made of.
readAlternatives :: [ReadPrec a] -> ReadPrec a
readAlternatives parsers = parens (choice parsers)
{-# NOINLINE readAlternatives #-}

-- | Reads a constructor or label in prefix position.
readName :: String -> a -> ReadPrec a
readName name result = expectAll (if isOperator name then [Punc "(", Symbol name, Punc ")"] else identifier name) result
{-# NOINLINE readName #-}

readArgument :: Read a => ReadPrec (a -> b) -> ReadPrec b
readArgument start = start <*> step readPrec
{-# NOINLINE readArgument #-}

readPrefix, readRecord :: ReadPrec a -> ReadPrec a
readPrefix = prec 10
readRecord fields = prec 11 (fields >>= expectAll [Punc "}"])
{-# NOINLINE readPrefix #-}
{-# NOINLINE readRecord #-}

-- | Takes the punctuation before the field, and its label.
readLabelled :: Read a => ReadPrec (a -> b) -> String -> String -> ReadPrec b
readLabelled start before label =
  start <*> (expectP (Punc before) >> readName label () >> afterLabel [] (reset readPrec))
{-# NOINLINE readLabelled #-}

readInfix :: (Read a, Read b) => Int -> String -> (a -> b -> c) -> ReadPrec c
readInfix precedence name constructor =
  prec precedence (readArgument (readArgument (pure constructor) >>= expectAll operator))
  where
    operator = if isOperator name then [Symbol name] else Punc "`" : identifier name ++ [Punc "`"]
{-# NOINLINE readInfix #-}

expectAll :: [Lexeme] -> a -> ReadPrec a
expectAll lexemes result = foldr ((>>) . expectP) (pure result) lexemes

isOperator :: String -> Bool
isOperator name = not (any (\c -> isAlpha c || c == '_') (take 1 name))

-- | The lexer takes the hashes at the end of a name for an operator.
identifier :: String -> [Lexeme]
identifier name = case break (== '#') name of
  (letters, []) -> [Ident letters]
  (letters, hashes) -> [Ident letters, Symbol hashes]

readNumber :: Num a => (Lexeme -> ReadPrec a) -> ReadPrec a
readNumber convert = parens (lexP >>= signed)
  where
    signed (Symbol "-") = negate <$> (lexP >>= convert)
    signed lexeme = convert lexeme

readInteger :: ReadPrec Integer
readInteger = readNumber convert
  where
    convert (Number number) | Just n <- L.numberToInteger number = pure n
    convert _ = pfail

readFloating :: forall a. RealFloat a => ReadPrec a
readFloating = readNumber convert
  where
    convert (Ident "NaN") = pure (0 / 0)
    convert (Ident "Infinity") = pure (1 / 0)
    convert (Number number) = pure $ case L.numberToRangedRational (floatRange (0 :: a)) number of
      Just exact -> fromRational exact
      Nothing -> 1 / 0
    convert _ = pfail

-- | Reads the leading decimal digits onto a total, if they keep it small enough. Also gives ten to the power of
-- their number, and the rest of the text.
plainDigits :: Int -> String -> Maybe (Int, Int, String)
plainDigits = go 1
  where
    go !scale !total (c : rest)
      | isDigit c = if max scale total < limit then go (scale * 10) (total * 10 + ord c - ord '0') rest else Nothing
    go scale total rest = if scale > 1 then Just (total, scale, rest) else Nothing
    limit = 100000000000000000

plainSigned :: Num a => (String -> Maybe a) -> String -> Maybe a
plainSigned magnitude ('-' : text) = magnitude text >>= \x -> Just $! negate x
plainSigned magnitude text = magnitude text

plainIntegral :: Num a => String -> Maybe a
plainIntegral = plainSigned $ \text -> case plainDigits 0 text of
  Just (n, _, rest) | all isSpace rest -> Just $! fromMachineInt n
  _ -> Nothing

plainFloating :: RealFloat a => String -> Maybe a
plainFloating = plainSigned $ \text -> case plainDigits 0 text of
  Just (n, _, []) -> Just $! fromRational (toInteger n :% 1)
  Just (whole, _, '.' : places)
    | Just (n, scale, []) <- plainDigits whole places -> Just $! fromRational (toInteger n :% toInteger scale)
  _ -> Nothing

instance Read Integer where
  readPrec = readInteger
  readListPrec = readListPrecDefault
  readPlainText = plainIntegral

instance Read Int where
  readPrec = fromInteger <$> readInteger
  readListPrec = readListPrecDefault
  readPlainText = plainIntegral

instance Read Word where
  readPrec = fromInteger <$> readInteger
  readListPrec = readListPrecDefault
  readPlainText = plainIntegral

instance Read Double where
  readPrec = readFloating
  readListPrec = readListPrecDefault
  readPlainText = plainFloating

instance Read Float where
  readPrec = readFloating
  readListPrec = readListPrecDefault
  readPlainText = plainFloating

instance (Integral a, Read a) => Read (Ratio a) where
  readPrec = parens (prec ratioPrec (liftA2 (%) (step readPrec) (expectP (Symbol "%") >> step readPrec)))
  readListPrec = readListPrecDefault

instance Read Char where
  readPrec = parens (lexP >>= \lexeme -> case lexeme of { Char c -> pure c; _ -> pfail })
  readListPrec = parens (lexP >>= \lexeme -> case lexeme of { String s -> pure s; _ -> pfail }) +++ list readPrec
  readList = readListDefault

instance Read a => Read [a] where
  readPrec = readListPrec
  readListPrec = readListPrecDefault

instance Read Lexeme where
  readPrec = lexP
  readListPrec = readListPrecDefault

instance Read () where
  readPrec = parens (paren (pure ()))
  readListPrec = readListPrecDefault

deriving instance Read Bool
deriving instance Read Ordering
deriving instance Read GeneralCategory
deriving instance Read a => Read (Maybe a)
deriving instance Read a => Read (NonEmpty a)

-- | Reads a tuple, given a parser for all but its first component.
tuple :: Read a => (a -> ReadPrec t) -> ReadPrec t
tuple others = parens (paren (readPrec >>= others))

-- | A component after a comma.
next :: Read a => ReadPrec a
next = punctuation ',' >> readPrec

instance (Read a, Read b) => Read (a, b) where
  readPrec = tuple (\a -> (,) a <$> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readPrec = tuple (\a -> (,,) a <$> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readPrec = tuple (\a -> (,,,) a <$> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readPrec = tuple (\a -> (,,,,) a <$> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readPrec = tuple (\a -> (,,,,,) a <$> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g) => Read (a, b, c, d, e, f, g) where
  readPrec = tuple (\a -> (,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h) => Read (a, b, c, d, e, f, g, h) where
  readPrec = tuple (\a -> (,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i)
  => Read (a, b, c, d, e, f, g, h, i) where
  readPrec = tuple (\a -> (,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j)
  => Read (a, b, c, d, e, f, g, h, i, j) where
  readPrec =
    tuple (\a -> (,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k)
  => Read (a, b, c, d, e, f, g, h, i, j, k) where
  readPrec =
    tuple (\a -> (,,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
      next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l) where
  readPrec =
    tuple (\a -> (,,,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  readPrec =
    tuple (\a -> (,,,,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m, Read n)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  readPrec =
    tuple (\a -> (,,,,,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault

instance
  (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m, Read n,
   Read o)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  readPrec =
    tuple (\a -> (,,,,,,,,,,,,,,) a <$> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next
      <*> next <*> next <*> next <*> next <*> next)
  readListPrec = readListPrecDefault
