{-# LANGUAGE NoImplicitPrelude #-}

-- | Applicative functors that pass a state lazily through a traversal, in either direction.
module GHC.Internal.Accumulate (forwards, runForwards, backwards, runBackwards) where

import GHC.Internal.Basics
import GHC.Internal.Monad

newtype Forwards s a = Forwards (s -> (s, a))

forwards :: (s -> a -> (s, b)) -> a -> Forwards s b
forwards step x = Forwards (`step` x)

runForwards :: s -> Forwards s a -> (s, a)
runForwards start (Forwards run) = run start

instance Functor (Forwards s) where
  fmap f (Forwards run) = Forwards (\before -> let (after, x) = run before in (after, f x))

instance Applicative (Forwards s) where
  pure x = Forwards (\state -> (state, x))
  liftA2 f (Forwards left) (Forwards right) = Forwards $ \before ->
    let (between, x) = left before
        (after, y) = right between
     in (after, f x y)

newtype Backwards s a = Backwards (Forwards s a)

backwards :: (s -> a -> (s, b)) -> a -> Backwards s b
backwards step x = Backwards (forwards step x)

runBackwards :: s -> Backwards s a -> (s, a)
runBackwards start (Backwards action) = runForwards start action

instance Functor (Backwards s) where
  fmap f (Backwards x) = Backwards (fmap f x)

instance Applicative (Backwards s) where
  pure x = Backwards (pure x)
  liftA2 f (Backwards x) (Backwards y) = Backwards (liftA2 (flip f) y x)
