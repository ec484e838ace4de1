{-# LANGUAGE DerivingStrategies #-}

-- | Applicative functors whose effects run in the opposite order.
module Control.Applicative.Backwards (Backwards (..)) where

import Control.Monad.Trans.Internal

newtype Backwards f a = Backwards {forwards :: f a}
  deriving stock (Traversable)
  deriving newtype (Functor, Foldable, Contravariant)

instance Applicative f => Applicative (Backwards f) where
  pure = Backwards . pure
  liftA2 f (Backwards x) (Backwards y) = Backwards (liftA2 (flip f) y x)

instance Alternative f => Alternative (Backwards f) where
  empty = Backwards empty
  Backwards x <|> Backwards y = Backwards (x <|> y)

instance Eq1 f => Eq1 (Backwards f) where
  liftEq equal (Backwards x) (Backwards y) = liftEq equal x y

instance Ord1 f => Ord1 (Backwards f) where
  liftCompare order (Backwards x) (Backwards y) = liftCompare order x y

instance Show1 f => Show1 (Backwards f) where
  liftShowsPrec one several precedence (Backwards x) =
    showsUnaryWith (liftShowsPrec one several) "Backwards" precedence x

instance Read1 f => Read1 (Backwards f) where
  liftReadsPrec one several = readsData (readsUnaryWith (liftReadsPrec one several) "Backwards" Backwards)

instance (Eq1 f, Eq a) => Eq (Backwards f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Backwards f a) where compare = compare1
instance (Show1 f, Show a) => Show (Backwards f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Backwards f a) where readsPrec = readsPrec1
