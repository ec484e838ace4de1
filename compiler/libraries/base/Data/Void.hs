-- | The type without values.
module Data.Void (Void, absurd, vacuous) where

import GHC.Exception (Exception)
import GHC.Internal.Monoid
import GHC.Ix

data Void
  deriving (Eq, Ord, Read, Show)

absurd :: Void -> a
absurd impossible = case impossible of {}

vacuous :: Functor f => f Void -> f a
vacuous = fmap absurd

instance Ix Void where
  range _ = []
  index _ = absurd
  inRange _ = absurd
  rangeSize _ = 0

instance Semigroup Void where
  x <> _ = x
  stimes = stimesIdempotent

instance Exception Void
