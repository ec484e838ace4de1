{-# LANGUAGE NoImplicitPrelude #-}

-- | Turning text into values.
module Text.Read
  ( Read (readsPrec, readList, readPrec, readListPrec), ReadS, reads, read, readMaybe, readEither, readParen, lex
  , module Text.ParserCombinators.ReadPrec, Lexeme (..), lexP, parens, readListDefault, readListPrecDefault
  ) where

import Data.Either
import GHC.Internal.Monad
import GHC.Internal.Primitives
import GHC.Read
import Text.ParserCombinators.ReadP (skipSpaces)
import Text.ParserCombinators.ReadPrec
import Text.Read.Lex (Lexeme (..))

reads :: Read a => ReadS a
reads = readsPrec minPrec

readEither :: Read a => String -> Either String a
readEither text = case readPlainText text of
  Just x -> Right x
  Nothing -> parseWhole readPrec text

parseWhole :: ReadPrec a -> String -> Either String a
parseWhole parser text = case [x | (x, []) <- readPrec_to_S (parser <* lift skipSpaces) minPrec text] of
  [x] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"
{-# NOINLINE parseWhole #-}

readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

read :: Read a => String -> a
read text = either errorWithoutStackTrace id (readEither text)
