{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that try all alternatives side by side, after Claessen's /Parallel parsing processes/.
module Text.ParserCombinators.ReadP
  ( ReadP, ReadS, readP_to_S, readS_to_P
  , get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1, skipSpaces
  , choice, count, between, option, optional, many, many1, skipMany, skipMany1, sepBy, sepBy1, endBy, endBy1
  , chainr, chainl, chainl1, chainr1, manyTill
  ) where

import Control.Monad.Fail
import GHC.Internal.Monad hiding (many)
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Unicode (isSpace)

infixr 5 +++, <++

type ReadS a = String -> [(a, String)]

-- | What a parser does next.
data Process a
  = Get (Char -> Process a)
  | Look (String -> Process a)
  | Fail
  | Result a (Process a)
  | -- | Results that bring their own remaining input; at least one.
    Final [(a, String)]

newtype ReadP a = ReadP (forall r. (a -> Process r) -> Process r)

start :: ReadP a -> Process a
start (ReadP parser) = parser (`Result` Fail)

run :: Process a -> ReadS a
run (Get next) (c : rest) = run (next c) rest
run (Look next) input = run (next input) input
run (Result x others) input = (x, input) : run others input
run (Final results) _ = results
run _ _ = []

final :: [(a, String)] -> Process a
final [] = Fail
final results = Final results

-- | Runs two processes in step.
merge :: Process a -> Process a -> Process a
merge left right = case (left, right) of
  (Get f, Get g) -> Get (\c -> merge (f c) (g c))
  (Result x others, _) -> Result x (merge others right)
  (_, Result x others) -> Result x (merge left others)
  (Fail, _) -> right
  (_, Fail) -> left
  (Final xs, Final ys) -> Final (xs ++ ys)
  (Final xs, _) -> Look (\input -> Final (xs ++ run right input))
  (_, Final ys) -> Look (\input -> Final (run left input ++ ys))
  (Look f, Look g) -> Look (\input -> merge (f input) (g input))
  (Look f, _) -> Look (\input -> merge (f input) right)
  (_, Look g) -> Look (\input -> merge left (g input))

continue :: Process a -> (a -> Process b) -> Process b
continue process next = case process of
  Get f -> Get (\c -> continue (f c) next)
  Look f -> Look (\input -> continue (f input) next)
  Fail -> Fail
  Result x others -> merge (next x) (continue others next)
  Final results -> resume results next

resume :: [(a, String)] -> (a -> Process b) -> Process b
resume results next = final (concatMap (\(x, rest) -> run (next x) rest) results)

instance Functor ReadP where
  fmap f (ReadP parser) = ReadP (\next -> parser (next . f))

instance Applicative ReadP where
  pure x = ReadP (\next -> next x)
  (<*>) = ap

instance Monad ReadP where
  ReadP parser >>= f = ReadP (\next -> parser (\x -> case f x of ReadP rest -> rest next))

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

readP_to_S :: ReadP a -> ReadS a
readP_to_S parser = run (start parser)

readS_to_P :: ReadS a -> ReadP a
readS_to_P reader = ReadP (\next -> Look (\input -> resume (reader input) next))

get :: ReadP Char
get = ReadP Get

look :: ReadP String
look = ReadP Look

pfail :: ReadP a
pfail = ReadP (const Fail)

eof :: ReadP ()
eof = look >>= \input -> if null input then pure () else pfail

-- | Symmetric choice.
(+++) :: ReadP a -> ReadP a -> ReadP a
ReadP left +++ ReadP right = ReadP (\next -> merge (left next) (right next))

-- | Left-biased choice: the right parser is used only if the left one has no result.
(<++) :: ReadP a -> ReadP a -> ReadP a
left <++ right = look >>= probe (start left) (0 :: Int)
  where
    probe process !consumed input = case process of
      Get next | c : rest <- input -> probe (next c) (consumed + 1) rest
      Look next -> probe (next input) consumed input
      Result _ _ -> ReadP (\next -> skip consumed (continue process next))
      Final _ -> ReadP (continue process)
      _ -> right
    skip n process = if n == 0 then process else Get (\_ -> skip (n - 1) process)

-- | Also gives the characters that the parser consumed.
gather :: ReadP a -> ReadP (String, a)
gather parser = ReadP (continue (record [] (start parser)))
  where
    record seen process = case process of
      Get next -> Get (\c -> record (c : seen) (next c))
      Look next -> Look (record seen . next)
      Fail -> Fail
      Result x others -> Result (reverse seen, x) (record seen others)
      Final _ -> errorWithoutStackTrace "do not use readS_to_P in gather!"

satisfy :: (Char -> Bool) -> ReadP Char
satisfy accepts = get >>= \c -> if accepts c then pure c else pfail

char :: Char -> ReadP Char
char expected = satisfy (expected ==)

string :: String -> ReadP String
string expected = look >>= match expected
  where
    match [] _ = pure expected
    match (x : xs) (y : ys) | x == y = get >> match xs ys
    match _ _ = pfail

-- | Takes the longest run of accepted characters, where 'many' would give every prefix.
munch, munch1 :: (Char -> Bool) -> ReadP String
munch accepts = ReadP (\next -> Look (scan next []))
  where
    scan next seen (c : rest) | accepts c = Get (\_ -> scan next (c : seen) rest)
    scan next seen _ = next (reverse seen)
munch1 accepts = liftA2 (:) (satisfy accepts) (munch accepts)

skipSpaces :: ReadP ()
skipSpaces = () <$ munch isSpace

choice :: [ReadP a] -> ReadP a
choice [] = pfail
choice parsers = foldr1 (+++) parsers

count :: Int -> ReadP a -> ReadP [a]
count n parser = if n <= 0 then pure [] else liftA2 (:) parser (count (n - 1) parser)

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close parser = open *> parser <* close

option :: a -> ReadP a -> ReadP a
option absent parser = parser +++ pure absent

optional :: ReadP a -> ReadP ()
optional parser = option () (() <$ parser)

many, many1 :: ReadP a -> ReadP [a]
many parser = go []
  where
    go seen = pure (reverse seen) +++ (parser >>= \x -> go (x : seen))
many1 parser = liftA2 (:) parser (many parser)

skipMany, skipMany1 :: ReadP a -> ReadP ()
skipMany parser = () <$ many parser
skipMany1 parser = parser >> skipMany parser

sepBy, sepBy1, endBy, endBy1 :: ReadP a -> ReadP sep -> ReadP [a]
sepBy parser separator = option [] (sepBy1 parser separator)
sepBy1 parser separator = liftA2 (:) parser (many (separator >> parser))
endBy parser separator = many (parser <* separator)
endBy1 parser separator = many1 (parser <* separator)

chainr, chainl :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainr operand operator absent = option absent (chainr1 operand operator)
chainl operand operator absent = option absent (chainl1 operand operator)

chainr1, chainl1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainr1 operand operator = operand >>= \x -> option x (liftA2 (\f y -> f x y) operator (chainr1 operand operator))
chainl1 operand operator = operand >>= extend
  where
    extend x = option x (liftA2 (\f y -> f x y) operator operand >>= extend)

manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill parser end = go []
  where
    go seen = (reverse seen <$ end) <++ (parser >>= \x -> go (x : seen))
