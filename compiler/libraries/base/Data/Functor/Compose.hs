{-# LANGUAGE GADTs #-}

-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Data.Functor.Classes
import Data.Type.Equality
import GHC.Internal.Monad
import Text.Read (readPrec)

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)}
  deriving (Functor, Foldable, Traversable)

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq equal (Compose x) (Compose y) = liftEq (liftEq equal) x y

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare order (Compose x) (Compose y) = liftCompare (liftCompare order) x y

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one several precedence (Compose x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "Compose" precedence x

instance (Read1 f, Read1 g) => Read1 (Compose f g) where
  liftReadPrec one several =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one several) (liftReadListPrec one several)) "Compose" Compose)

instance (Eq1 f, Eq1 g, Eq a) => Eq (Compose f g a) where (==) = eq1
instance (Ord1 f, Ord1 g, Ord a) => Ord (Compose f g a) where compare = compare1
instance (Show1 f, Show1 g, Show a) => Show (Compose f g a) where showsPrec = showsPrec1
instance (Read1 f, Read1 g, Read a) => Read (Compose f g a) where readPrec = readPrec1

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure = Compose . pure . pure
  Compose f <*> Compose x = Compose (liftA2 (<*>) f x)
  liftA2 f (Compose x) (Compose y) = Compose (liftA2 (liftA2 f) x y)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose x <|> Compose y = Compose (x <|> y)

instance TestEquality f => TestEquality (Compose f g) where
  testEquality (Compose x) (Compose y) = inner <$> testEquality x y
