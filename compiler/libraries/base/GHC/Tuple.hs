-- | The tuple of one element. The others are built in.
module GHC.Tuple (Solo (..)) where

data Solo a = Solo a
  deriving (Eq, Ord, Show, Read, Bounded, Functor, Foldable, Traversable)

instance Semigroup a => Semigroup (Solo a) where
  Solo a <> Solo b = Solo (a <> b)

instance Monoid a => Monoid (Solo a) where
  mempty = Solo mempty

instance Applicative Solo where
  pure = Solo
  Solo function <*> Solo a = Solo (function a)

instance Monad Solo where
  Solo a >>= continue = continue a
