{-# LANGUAGE DerivingStrategies #-}

-- | Functors that consume their argument.
module Data.Functor.Contravariant
  ( Contravariant (..), phantom, (>$<), (>$$<), ($<)
  , Predicate (..), Comparison (..), defaultComparison, Equivalence (..), defaultEquivalence, comparisonEquivalence
  , Op (..)
  ) where

import Control.Category (Category)
import qualified Control.Category as Category
import Data.Function (on)
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Product
import Data.Functor.Sum
import Data.Monoid (Alt (..))
import Data.Proxy
import GHC.Base (liftA2)

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a -> b) -> f b -> f a
  (>$) :: b -> f b -> f a
  (>$) = contramap . const
  {-# MINIMAL contramap #-}

phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = () >$ (() <$ x)

($<) :: Contravariant f => f b -> b -> f a
($<) = flip (>$)

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

instance Contravariant (Const a) where
  contramap _ (Const x) = Const x

instance Contravariant Proxy where
  contramap _ _ = Proxy

instance Contravariant f => Contravariant (Alt f) where
  contramap f = Alt . contramap f . getAlt

instance (Contravariant f, Contravariant g) => Contravariant (Sum f g) where
  contramap f (InL x) = InL (contramap f x)
  contramap f (InR y) = InR (contramap f y)

instance (Contravariant f, Contravariant g) => Contravariant (Product f g) where
  contramap f (Pair x y) = Pair (contramap f x) (contramap f y)

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f = Compose . fmap (contramap f) . getCompose

newtype Predicate a = Predicate {getPredicate :: a -> Bool}

instance Contravariant Predicate where
  contramap f (Predicate holds) = Predicate (holds . f)

instance Semigroup (Predicate a) where
  Predicate p <> Predicate q = Predicate (\x -> p x && q x)

instance Monoid (Predicate a) where
  mempty = Predicate (const True)

newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering}
  deriving newtype (Semigroup, Monoid)

instance Contravariant Comparison where
  contramap f (Comparison order) = Comparison (order `on` f)

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}

instance Contravariant Equivalence where
  contramap f (Equivalence related) = Equivalence (related `on` f)

instance Semigroup (Equivalence a) where
  Equivalence p <> Equivalence q = Equivalence (\x y -> p x y && q x y)

instance Monoid (Equivalence a) where
  mempty = Equivalence (\_ _ -> True)

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\x y -> order x y == EQ)

-- | Functions with their argument type last.
newtype Op a b = Op {getOp :: b -> a}
  deriving newtype (Semigroup, Monoid)

instance Category Op where
  id = Op id
  Op f . Op g = Op (g . f)

instance Contravariant (Op a) where
  contramap f (Op g) = Op (g . f)

after :: (a -> a) -> Op a b -> Op a b
after f (Op g) = Op (f . g)

pointwise :: (a -> a -> a) -> Op a b -> Op a b -> Op a b
pointwise combine (Op f) (Op g) = Op (liftA2 combine f g)

instance Num a => Num (Op a b) where
  (+) = pointwise (+)
  (-) = pointwise (-)
  (*) = pointwise (*)
  abs = after abs
  signum = after signum
  fromInteger = Op . const . fromInteger

instance Fractional a => Fractional (Op a b) where
  (/) = pointwise (/)
  recip = after recip
  fromRational = Op . const . fromRational

instance Floating a => Floating (Op a b) where
  pi = Op (const pi)
  (**) = pointwise (**)
  logBase = pointwise logBase
  exp = after exp
  log = after log
  sqrt = after sqrt
  sin = after sin
  cos = after cos
  tan = after tan
  asin = after asin
  acos = after acos
  atan = after atan
  sinh = after sinh
  cosh = after cosh
  tanh = after tanh
  asinh = after asinh
  acosh = after acosh
  atanh = after atanh
