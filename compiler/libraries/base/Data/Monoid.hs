{-# LANGUAGE DerivingVia, NoImplicitPrelude #-}

-- | Monoids, and wrappers that choose one for a type.
module Data.Monoid
  ( Monoid (..), (<>), Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , First (..), Last (..), Alt (..), Ap (..)
  ) where

import Data.Functor.Identity
import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Prelude

-- | Combines in the opposite order.
newtype Dual a = Dual {getDual :: a}
  deriving stock (Eq, Ord, Read, Show, Bounded, Functor, Foldable, Traversable)
  deriving (Applicative, Monad) via Identity

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count (Dual x) = Dual (stimes count x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

-- | Functions under composition.
newtype Endo a = Endo {appEndo :: a -> a}

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = stimesMonoid

instance Monoid (Endo a) where
  mempty = Endo id

newtype All = All {getAll :: Bool}
  deriving stock (Eq, Ord, Read, Show, Bounded)

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = stimesIdempotentMonoid

instance Monoid All where
  mempty = All True

newtype Any = Any {getAny :: Bool}
  deriving stock (Eq, Ord, Read, Show, Bounded)

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = stimesIdempotentMonoid

instance Monoid Any where
  mempty = Any False

newtype Sum a = Sum {getSum :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Num)
  deriving (Applicative, Monad) via Identity

instance Num a => Semigroup (Sum a) where
  (<>) = (+)
  stimes count x = fromIntegral count * x

instance Num a => Monoid (Sum a) where
  mempty = 0

newtype Product a = Product {getProduct :: a}
  deriving stock (Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Num)
  deriving (Applicative, Monad) via Identity

instance Num a => Semigroup (Product a) where
  (<>) = (*)
  stimes count x = x ^ count

instance Num a => Monoid (Product a) where
  mempty = 1

-- | The leftmost 'Just'.
newtype First a = First {getFirst :: Maybe a}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Applicative, Monad)

instance Semigroup (First a) where
  First x <> First y = First (x <|> y)
  stimes = stimesIdempotentMonoid

instance Monoid (First a) where
  mempty = First Nothing

-- | The rightmost 'Just'.
newtype Last a = Last {getLast :: Maybe a}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Applicative, Monad)

instance Semigroup (Last a) where
  Last x <> Last y = Last (y <|> x)
  stimes = stimesIdempotentMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

-- | Combines with '<|>'.
newtype Alt f a = Alt {getAlt :: f a}
  deriving stock (Foldable, Traversable)
  deriving newtype (Functor, Applicative, Monad, Alternative, MonadPlus)

deriving newtype instance Eq (f a) => Eq (Alt f a)
deriving newtype instance Ord (f a) => Ord (Alt f a)
deriving newtype instance Enum (f a) => Enum (Alt f a)
deriving newtype instance Num (f a) => Num (Alt f a)
deriving stock instance Read (f a) => Read (Alt f a)
deriving stock instance Show (f a) => Show (Alt f a)

instance Alternative f => Semigroup (Alt f a) where
  (<>) = (<|>)
  stimes = stimesMonoid

instance Alternative f => Monoid (Alt f a) where
  mempty = empty

-- | Combines the results of two actions.
newtype Ap f a = Ap {getAp :: f a}
  deriving stock (Foldable, Traversable)
  deriving newtype (Functor, Applicative, Monad, MonadFail, Alternative, MonadPlus)

deriving newtype instance Eq (f a) => Eq (Ap f a)
deriving newtype instance Ord (f a) => Ord (Ap f a)
deriving newtype instance Enum (f a) => Enum (Ap f a)
deriving stock instance Read (f a) => Read (Ap f a)
deriving stock instance Show (f a) => Show (Ap f a)

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  (<>) = liftA2 (<>)

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = pure mempty

instance (Applicative f, Bounded a) => Bounded (Ap f a) where
  minBound = pure minBound
  maxBound = pure maxBound

instance (Applicative f, Num a) => Num (Ap f a) where
  (+) = liftA2 (+)
  (*) = liftA2 (*)
  negate = fmap negate
  abs = fmap abs
  signum = fmap signum
  fromInteger = pure . fromInteger
