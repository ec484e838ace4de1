{-# LANGUAGE DerivingStrategies, NoImplicitPrelude #-}

-- | The functor that ignores its argument.
module Data.Functor.Const (Const (..)) where

import Data.Bits
import Data.String (IsString)
import GHC.Internal.Monad
import GHC.Internal.Prelude
import GHC.Internal.Wrapper
import GHC.Ix
import GHC.Read

newtype Const a b = Const {getConst :: a}
  deriving newtype (Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits)
  deriving newtype (Num, Real, Integral, Fractional, RealFrac, Floating, RealFloat)

instance Show a => Show (Const a b) where
  showsPrec precedence (Const x) = showsWrapped "Const" precedence x

instance Read a => Read (Const a b) where
  readPrec = readWrapped "Const" Const

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Foldable (Const a) where
  foldMap _ _ = mempty

instance Traversable (Const a) where
  traverse _ (Const x) = pure (Const x)

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  Const x <*> Const y = Const (x <> y)
  liftA2 _ (Const x) (Const y) = Const (x <> y)
