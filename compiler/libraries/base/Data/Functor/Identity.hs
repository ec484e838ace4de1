{-# LANGUAGE DerivingStrategies, NoImplicitPrelude #-}

-- | The functor that adds nothing.
module Data.Functor.Identity (Identity (..)) where

import Data.Bits
import Data.String (IsString)
import GHC.Internal.Monad
import GHC.Internal.Prelude
import GHC.Internal.Wrapper
import GHC.Ix
import GHC.Read

newtype Identity a = Identity {runIdentity :: a}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits)
  deriving newtype (Num, Real, Integral, Fractional, RealFrac, Floating, RealFloat)

instance Show a => Show (Identity a) where
  showsPrec precedence (Identity x) = showsWrapped "Identity" precedence x

instance Read a => Read (Identity a) where
  readPrec = readWrapped "Identity" Identity

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)
  liftA2 f (Identity x) (Identity y) = Identity (f x y)
  _ *> y = y

instance Monad Identity where
  Identity x >>= f = f x
