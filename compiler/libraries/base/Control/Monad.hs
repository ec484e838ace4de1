{-# LANGUAGE NoImplicitPrelude #-}

-- | Monads, and loops and conditionals over them.
module Control.Monad
  ( Functor (..), Monad (..), MonadFail (..), MonadPlus (..)
  , mapM, mapM_, forM, forM_, sequence, sequence_, (=<<), (>=>), (<=<), forever, void
  , join, msum, mfilter, filterM, mapAndUnzipM, zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_
  , guard, when, unless, liftM, liftM2, liftM3, liftM4, liftM5, ap, (<$!>), (<$>)
  ) where

import Control.Monad.Fail
import Data.Foldable (Foldable, foldlM, forM_, mapM_, msum, sequenceA_, sequence_)
import Data.Functor
import Data.Traversable
import GHC.Internal.Monad
import GHC.Internal.Primitives
import GHC.Internal.Zip
import GHC.Num

infixr 1 >=>, <=<
infixl 4 <$!>

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty
{-# INLINE guard #-}

unless :: Applicative f => Bool -> f () -> f ()
unless condition action = if condition then pure () else action
{-# INLINE unless #-}

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

forever :: Applicative f => f a -> f b
forever action = let loop = action *> loop in loop
{-# INLINE forever #-}

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter keep action = action >>= \x -> if keep x then return x else mzero

filterM :: Applicative m => (a -> m Bool) -> [a] -> m [a]
filterM keep xs = foldr (\x rest -> liftA2 (\kept -> if kept then (x :) else id) (keep x) rest) (pure []) xs
{-# INLINE filterM #-}

mapAndUnzipM :: Applicative m => (a -> m (b, c)) -> [a] -> m ([b], [c])
mapAndUnzipM f xs = unzip <$> traverse f xs

zipWithM :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m [c]
zipWithM f xs ys = sequenceA (zipWith f xs ys)
{-# INLINE zipWithM #-}

zipWithM_ :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m ()
zipWithM_ f xs ys = sequenceA_ (zipWith f xs ys)
{-# INLINE zipWithM_ #-}

foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM step start xs = foldlM step start xs
{-# INLINE foldM #-}

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ step start xs = foldlM step start xs >> return ()
{-# INLINE foldM_ #-}

replicateM :: Applicative m => Int -> m a -> m [a]
replicateM count action = go count
  where
    go n = if n <= 0 then pure [] else liftA2 (:) action (go (n - 1))
{-# INLINE replicateM #-}

replicateM_ :: Applicative m => Int -> m a -> m ()
replicateM_ count action = go count
  where
    go n = if n <= 0 then pure () else action *> go (n - 1)
{-# INLINE replicateM_ #-}

(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> action = action >>= \x -> return $! f x
