{-# LANGUAGE DerivingStrategies, TypeFamilies #-}

-- | Applicative functors.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), WrappedMonad (..), WrappedArrow (..), ZipList (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional
  ) where

import Control.Arrow
import Data.Functor.Const
import GHC.Internal.Monad
import GHC.IsList

optional :: Alternative f => f a -> f (Maybe a)
optional action = Just <$> action <|> pure Nothing

newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}
  deriving newtype (Monad)

instance Monad m => Functor (WrappedMonad m) where
  fmap f (WrapMonad x) = WrapMonad (liftM f x)

instance Monad m => Applicative (WrappedMonad m) where
  pure = WrapMonad . pure
  WrapMonad f <*> WrapMonad x = WrapMonad (ap f x)

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad x <|> WrapMonad y = WrapMonad (mplus x y)

newtype WrappedArrow a b c = WrapArrow {unwrapArrow :: a b c}

instance Arrow a => Functor (WrappedArrow a b) where
  fmap f (WrapArrow x) = WrapArrow (x >>^ f)

instance Arrow a => Applicative (WrappedArrow a b) where
  pure x = WrapArrow (arr (const x))
  liftA2 f (WrapArrow x) (WrapArrow y) = WrapArrow (x &&& y >>^ uncurry f)

instance (ArrowZero a, ArrowPlus a) => Alternative (WrappedArrow a b) where
  empty = WrapArrow zeroArrow
  WrapArrow x <|> WrapArrow y = WrapArrow (x <+> y)

-- | Lists that apply position by position.
newtype ZipList a = ZipList {getZipList :: [a]}
  deriving stock (Eq, Ord, Read, Show, Traversable)
  deriving newtype (Functor, Foldable)

instance Applicative ZipList where
  pure = ZipList . repeat
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList front <|> ZipList back = ZipList (go front back)
    where
      go [] ys = ys
      go (x : xs) ys = x : go xs (drop 1 ys)

instance IsList (ZipList a) where
  type Item (ZipList a) = a
  fromList = ZipList
  toList = getZipList
