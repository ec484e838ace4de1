{-# LANGUAGE NoImplicitPrelude #-}

-- | Values of one of two types.
module Data.Either
  ( Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight
  ) where

import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives
import GHC.Read
import GHC.Show

data Either a b = Left a | Right b
  deriving (Eq, Ord, Read, Show)

instance Functor (Either a) where
  fmap _ (Left x) = Left x
  fmap f (Right y) = Right (f y)

instance Applicative (Either e) where
  pure = Right
  Left x <*> _ = Left x
  Right f <*> y = fmap f y
  Left x *> _ = Left x
  Right _ *> y = y

instance Monad (Either e) where
  Left x >>= _ = Left x
  Right y >>= f = f y

instance Semigroup (Either a b) where
  Left _ <> y = y
  x <> _ = x
  stimes = stimesIdempotent

either :: (a -> c) -> (b -> c) -> Either a b -> c
either onLeft _ (Left x) = onLeft x
either _ onRight (Right y) = onRight y

lefts :: [Either a b] -> [a]
lefts values = [x | Left x <- values]
{-# INLINE lefts #-}

rights :: [Either a b] -> [b]
rights values = [y | Right y <- values]
{-# INLINE rights #-}

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers = foldr (either (\x ~(xs, ys) -> (x : xs, ys)) (\y ~(xs, ys) -> (xs, y : ys))) ([], [])

isLeft, isRight :: Either a b -> Bool
isLeft = either (const True) (const False)
isRight = not . isLeft

fromLeft :: a -> Either a b -> a
fromLeft absent = either id (const absent)

fromRight :: b -> Either a b -> b
fromRight absent = either (const absent) id
