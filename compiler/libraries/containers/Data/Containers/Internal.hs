-- | What the definitions of the containers import, and helpers that they share.
module Data.Containers.Internal
  ( module Prelude, module Data.Functor.Classes, module GHC.Internal.Accumulate
  , Data (..), indexConstr, IsList (Item), NFData (..), Read (readPrec), Semigroup (stimes), stimesIdempotentMonoid
  , build, fromMaybe, liftA2, liftA3, (<$!>)
  , Box (..), strictPair, addAll, combineAdjacent, listedType
  ) where

import Control.Applicative (liftA2, liftA3)
import Control.DeepSeq (NFData (..))
import Control.Monad ((<$!>))
import Data.Data
import Data.Functor.Classes
import Data.List (foldl')
import Data.Maybe (fromMaybe)
import Data.Semigroup (Semigroup (stimes), stimesIdempotentMonoid)
import GHC.Base (build)
import GHC.Internal.Accumulate
import GHC.IsList (IsList (Item))
import Text.Read (Read (readPrec))
import Prelude hiding (drop, filter, foldl, foldr, lookup, map, null, splitAt, take)

-- | Lets a caller decide whether a value is evaluated before it is stored: evaluating the box does what it chose.
data Box a = Box a

strictPair :: a -> b -> (a, b)
strictPair !x !y = (x, y)
{-# INLINE strictPair #-}

addAll :: (b -> a -> b) -> b -> [a] -> b
addAll add start xs = foldl' add start xs
{-# INLINE addAll #-}

-- | Combines the values of neighbouring entries with equal keys, the later value first.
combineAdjacent :: Eq k => (k -> a -> a -> Box a) -> [(k, a)] -> [(k, a)]
combineAdjacent _ [] = []
combineAdjacent combine (first : others) = go first others
  where
    go (key, old) ((k, new) : rest) | k == key, Box x <- combine k new old = go (k, x) rest
    go entry rest = entry : combineAdjacent combine rest

-- | Describes an abstract type as if @fromList@ were its constructor.
listedType :: String -> DataType
listedType name = let owner = mkDataType name [mkConstr owner "fromList" [] Prefix] in owner
