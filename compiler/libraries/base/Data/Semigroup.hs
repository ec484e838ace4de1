{-# LANGUAGE DerivingVia #-}

-- | Semigroups, and wrappers that choose one for a type.
module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..)
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , Option (..), option, diff, cycle1, Arg (..), ArgMin, ArgMax
  ) where

import Control.Monad.Fix
import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Functor.Identity
import Data.Monoid hiding (First (..), Last (..))
import GHC.Internal.Monad
import GHC.Internal.Monoid

newtype Min a = Min {getMin :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum, Num)
  deriving (Applicative, Monad, MonadFix) via Identity

instance Ord a => Semigroup (Min a) where
  (<>) = min
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

newtype Max a = Max {getMax :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum, Num)
  deriving (Applicative, Monad, MonadFix) via Identity

instance Ord a => Semigroup (Max a) where
  (<>) = max
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

newtype First a = First {getFirst :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum)
  deriving (Applicative, Monad, MonadFix) via Identity

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

newtype Last a = Last {getLast :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum)
  deriving (Applicative, Monad, MonadFix) via Identity

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m}
  deriving stock (Read, Show)
  deriving newtype (Eq, Ord, Bounded, Enum)

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

newtype Option a = Option {getOption :: Maybe a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Semigroup, Monoid, Applicative, Monad, Alternative, MonadPlus, MonadFix)

option :: b -> (a -> b) -> Option a -> b
option absent present = maybe absent present . getOption

-- | A value that is compared by its first field only.
data Arg a b = Arg a b
  deriving stock (Read, Show, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)

type ArgMax a b = Max (Arg a b)

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  min left@(Arg x _) right@(Arg y _) = if x <= y then left else right
  max left@(Arg x _) right@(Arg y _) = if x >= y then left else right

instance Bifunctor Arg where
  bimap f g (Arg x y) = Arg (f x) (g y)

instance Bifoldable Arg where
  bifoldMap f g (Arg x y) = f x <> g y

instance Bitraversable Arg where
  bitraverse f g (Arg x y) = liftA2 Arg (f x) (g y)

mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault count x = if count == 0 then mempty else unwrapMonoid (stimes count (WrapMonoid x))

diff :: Semigroup m => m -> Endo m
diff x = Endo (x <>)

cycle1 :: Semigroup m => m -> m
cycle1 x = fix (x <>)
