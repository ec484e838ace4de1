{-# LANGUAGE NoImplicitPrelude #-}

-- | Structures that can be rebuilt from left to right with an effect for each element.
module Data.Traversable
  ( Traversable (..), for, forM, mapAccumL, mapAccumR, fmapDefault, foldMapDefault
  ) where

import Data.Either
import Data.Foldable (Foldable)
import GHC.Internal.Accumulate
import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse f xs = sequenceA (fmap f xs)
  sequenceA actions = traverse id actions
  mapM f xs = traverse f xs
  sequence actions = sequenceA actions
  {-# INLINE sequenceA #-}
  {-# INLINE mapM #-}
  {-# INLINE sequence #-}
  {-# MINIMAL traverse | sequenceA #-}

instance Traversable [] where
  traverse f xs = foldr (\x rest -> liftA2 (:) (f x) rest) (pure []) xs
  {-# INLINE traverse #-}

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse f (Just x) = fmap Just (f x)

instance Traversable (Either a) where
  traverse _ (Left x) = pure (Left x)
  traverse f (Right y) = fmap Right (f y)

instance Traversable ((,) a) where
  traverse f (x, y) = fmap ((,) x) (f y)

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for xs f = traverse f xs
{-# INLINE for #-}

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM xs f = mapM f xs
{-# INLINE forM #-}

mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL step start xs = runForwards start (traverse (forwards step) xs)
mapAccumR step start xs = runBackwards start (traverse (backwards step) xs)

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f xs = traverse (\x () -> f x) xs ()

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f xs = case traverse (Summary . f) xs of Summary total -> total

newtype Summary m a = Summary m

instance Functor (Summary m) where
  fmap _ (Summary total) = Summary total

instance Monoid m => Applicative (Summary m) where
  pure _ = Summary mempty
  Summary x <*> Summary y = Summary (x <> y)
