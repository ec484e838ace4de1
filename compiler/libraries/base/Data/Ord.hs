{-# LANGUAGE DerivingStrategies, NoImplicitPrelude #-}

-- | Orderings.
module Data.Ord (Ord (..), Ordering (..), comparing, Down (..)) where

import Data.Bits
import GHC.Internal.Prelude
import GHC.Internal.Wrapper
import GHC.Ix
import GHC.Read

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing key = \x y -> compare (key x) (key y)
{-# INLINE comparing #-}

-- | Reverses an ordering.
newtype Down a = Down {getDown :: a}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Eq, Ix, Semigroup, Monoid, Bits, FiniteBits, Num, Real, Fractional, RealFrac, Floating, RealFloat)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x
  Down x < Down y = y < x
  Down x <= Down y = y <= x
  Down x > Down y = y > x
  Down x >= Down y = y >= x

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance Show a => Show (Down a) where
  showsPrec precedence (Down x) = showsWrapped "Down" precedence x

instance Read a => Read (Down a) where
  readPrec = readWrapped "Down" Down

instance Applicative Down where
  pure = Down
  Down f <*> Down x = Down (f x)

instance Monad Down where
  Down x >>= f = f x
