{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that know the precedence of their context.
module Text.ParserCombinators.ReadPrec
  ( ReadPrec, Prec, minPrec, lift, prec, step, reset, get, look, (+++), (<++), pfail, choice
  , readPrec_to_P, readP_to_Prec, readPrec_to_S, readS_to_Prec
  ) where

import Control.Monad.Fail
import GHC.Internal.Monad
import GHC.Internal.Primitives
import GHC.Num
import Text.ParserCombinators.ReadP (ReadP, ReadS)
import qualified Text.ParserCombinators.ReadP as P

infixr 5 +++, <++

type Prec = Int

newtype ReadPrec a = ReadPrec (Prec -> ReadP a)

instance Functor ReadPrec where
  fmap f (ReadPrec parser) = ReadPrec (fmap f . parser)

instance Applicative ReadPrec where
  pure = lift . pure
  (<*>) = ap

instance Monad ReadPrec where
  ReadPrec parser >>= f = ReadPrec (\context -> parser context >>= \x -> readPrec_to_P (f x) context)

instance MonadFail ReadPrec where
  fail _ = pfail

instance Alternative ReadPrec where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadPrec

minPrec :: Prec
minPrec = 0

lift :: ReadP a -> ReadPrec a
lift parser = ReadPrec (const parser)

-- | Parses at the given precedence, and fails in a context that binds tighter.
prec :: Prec -> ReadPrec a -> ReadPrec a
prec level (ReadPrec parser) = ReadPrec (\context -> if context <= level then parser level else P.pfail)

step, reset :: ReadPrec a -> ReadPrec a
step (ReadPrec parser) = ReadPrec (\context -> parser (context + 1))
reset (ReadPrec parser) = ReadPrec (\_ -> parser minPrec)

get :: ReadPrec Char
get = lift P.get

look :: ReadPrec String
look = lift P.look

(+++), (<++) :: ReadPrec a -> ReadPrec a -> ReadPrec a
ReadPrec left +++ ReadPrec right = ReadPrec (\context -> left context P.+++ right context)
ReadPrec left <++ ReadPrec right = ReadPrec (\context -> left context P.<++ right context)

pfail :: ReadPrec a
pfail = lift P.pfail

choice :: [ReadPrec a] -> ReadPrec a
choice = foldr (+++) pfail

readPrec_to_P :: ReadPrec a -> Int -> ReadP a
readPrec_to_P (ReadPrec parser) = parser

readP_to_Prec :: (Int -> ReadP a) -> ReadPrec a
readP_to_Prec = ReadPrec

readPrec_to_S :: ReadPrec a -> Int -> ReadS a
readPrec_to_S (ReadPrec parser) context = P.readP_to_S (parser context)

readS_to_Prec :: (Int -> ReadS a) -> ReadPrec a
readS_to_Prec reader = ReadPrec (P.readS_to_P . reader)
