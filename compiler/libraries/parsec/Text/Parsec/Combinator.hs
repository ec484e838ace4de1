-- | Common ways to combine parsers.
module Text.Parsec.Combinator
  ( choice, count, between, option, optionMaybe, optional, skipMany1, many1
  , sepBy, sepBy1, endBy, endBy1, sepEndBy, sepEndBy1, chainl, chainl1, chainr, chainr1
  , eof, notFollowedBy, manyTill, lookAhead, anyToken, parserTrace, parserTraced
  ) where

import Control.Applicative (liftA2)
import Control.Monad (replicateM, void)
import Debug.Trace (trace)
import Text.Parsec.Prim

choice :: Stream s m t => [ParsecT s u m a] -> ParsecT s u m a
choice = foldr (<|>) parserZero

count :: Stream s m t => Int -> ParsecT s u m a -> ParsecT s u m [a]
count = replicateM

between :: Stream s m t => ParsecT s u m open -> ParsecT s u m close -> ParsecT s u m a -> ParsecT s u m a
between open close parser = open *> parser <* close

option :: Stream s m t => a -> ParsecT s u m a -> ParsecT s u m a
option absent parser = parser <|> pure absent

optionMaybe :: Stream s m t => ParsecT s u m a -> ParsecT s u m (Maybe a)
optionMaybe = option Nothing . fmap Just

optional, skipMany1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m ()
optional = option () . void
skipMany1 parser = parser *> skipMany parser

many1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m [a]
many1 parser = liftA2 (:) parser (many parser)

sepBy, sepBy1, endBy, endBy1, sepEndBy, sepEndBy1, manyTill ::
  Stream s m t => ParsecT s u m a -> ParsecT s u m sep -> ParsecT s u m [a]
sepBy parser separator = option [] (sepBy1 parser separator)
sepBy1 parser separator = liftA2 (:) parser (many (separator *> parser))
endBy parser separator = many (parser <* separator)
endBy1 parser separator = many1 (parser <* separator)
sepEndBy parser separator = option [] (sepEndBy1 parser separator)
sepEndBy1 parser separator = liftA2 (:) parser (option [] (separator *> sepEndBy parser separator))
manyTill parser end = go []
  where
    go seen = (reverse seen <$ end) <|> (parser >>= \x -> go (x : seen))

chainl, chainr :: Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> a -> ParsecT s u m a
chainl operand operator absent = option absent (chainl1 operand operator)
chainr operand operator absent = option absent (chainr1 operand operator)

chainl1, chainr1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
chainl1 operand operator = operand >>= extend
  where
    extend x = option x (operator >>= \f -> operand >>= extend . f x)
chainr1 operand operator = chain
  where
    chain = operand >>= \x -> option x (operator >>= \f -> f x <$> chain)

-- | Leaves the position as it is.
anyToken :: (Stream s m t, Show t) => ParsecT s u m t
anyToken = tokenPrim show (\place _ _ -> place) Just

eof :: (Stream s m t, Show t) => ParsecT s u m ()
eof = notFollowedBy anyToken <?> "end of input"

notFollowedBy :: (Stream s m t, Show a) => ParsecT s u m a -> ParsecT s u m ()
notFollowedBy parser = try (option () (try parser >>= unexpected . show))

-- | Writes the remaining input to standard error.
parserTrace :: (Show t, Stream s m t) => String -> ParsecT s u m ()
parserTrace name = option () (try (many1 anyToken >>= \rest -> trace (name ++ ": " ++ show rest) (fail name)))

parserTraced :: (Stream s m t, Show t) => String -> ParsecT s u m b -> ParsecT s u m b
parserTraced name parser = parserTrace name *> parser <|> trace (name ++ " backtracked") (fail name)
