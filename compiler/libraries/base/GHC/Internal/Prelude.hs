{-# LANGUAGE NoImplicitPrelude #-}

-- | All of "Prelude" but input and output.
module GHC.Internal.Prelude
  ( -- * Types
    Bool (False, True), Maybe (Nothing, Just), Either (Left, Right), Ordering (LT, EQ, GT)
  , Char, String, Int, Integer, Float, Double, Rational, Word, IO, type (~)
  , (&&), (||), not, otherwise, maybe, either, fst, snd, curry, uncurry
    -- * Basic classes
  , Eq (..), Ord (..), Enum (..), Bounded (..), Semigroup ((<>)), Monoid (..)
    -- * Numbers
  , Num ((+), (-), (*), negate, abs, signum, fromInteger), Real (toRational)
  , Integral (quot, rem, div, mod, quotRem, divMod, toInteger), Fractional ((/), recip, fromRational)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , RealFrac (..), RealFloat (..), subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
    -- * Functors and folds
  , Functor (..), (<$>), Applicative (pure, (<*>), (*>), (<*)), Monad (..), MonadFail (..), mapM_, sequence_, (=<<)
  , Foldable (elem, foldMap, foldr, foldl, foldr1, foldl1, maximum, minimum, product, sum, null, length)
  , Traversable (..)
    -- * Functions
  , id, const, (.), flip, ($), until, asTypeOf, error, errorWithoutStackTrace, undefined, seq, ($!)
    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt, notElem, lookup
  , zip, zip3, zipWith, zipWith3, unzip, unzip3, lines, words, unlines, unwords
    -- * Text
  , ShowS, Show (..), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex
  ) where

import Control.Monad.Fail
import Data.Either
import Data.Foldable
import Data.Functor
import Data.Maybe
import Data.Traversable
import Data.Tuple
import GHC.Enum
import GHC.Internal.Float
import GHC.Internal.List hiding
  ( all, and, any, concat, concatMap, elem, foldl, foldl1, foldr1, length, maximum, minimum, notElem, null, or
  , product, sum
  )
import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives hiding (foldr)
import GHC.Internal.Words
import GHC.Internal.Zip
import GHC.Num
import GHC.Real
import GHC.Show
import Text.Read
