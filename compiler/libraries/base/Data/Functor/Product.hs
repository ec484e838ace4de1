-- | Two functors side by side.
module Data.Functor.Product (Product (..)) where

import Control.Monad.Fix
import Control.Monad.Zip
import Data.Functor.Classes
import GHC.Internal.Monad
import Text.Read (readPrec)

data Product f g a = Pair (f a) (g a)
  deriving (Functor, Foldable, Traversable)

left :: Product f g a -> f a
left (Pair x _) = x

right :: Product f g a -> g a
right (Pair _ y) = y

instance (Eq1 f, Eq1 g) => Eq1 (Product f g) where
  liftEq equal (Pair a b) (Pair c d) = liftEq equal a c && liftEq equal b d

instance (Ord1 f, Ord1 g) => Ord1 (Product f g) where
  liftCompare order (Pair a b) (Pair c d) = liftCompare order a c <> liftCompare order b d

instance (Show1 f, Show1 g) => Show1 (Product f g) where
  liftShowsPrec one several precedence (Pair x y) =
    showsBinaryWith (liftShowsPrec one several) (liftShowsPrec one several) "Pair" precedence x y

instance (Read1 f, Read1 g) => Read1 (Product f g) where
  liftReadPrec one several = readData (readBinaryWith (liftReadPrec one several) (liftReadPrec one several) "Pair" Pair)

instance (Eq1 f, Eq1 g, Eq a) => Eq (Product f g a) where (==) = eq1
instance (Ord1 f, Ord1 g, Ord a) => Ord (Product f g a) where compare = compare1
instance (Show1 f, Show1 g, Show a) => Show (Product f g a) where showsPrec = showsPrec1
instance (Read1 f, Read1 g, Read a) => Read (Product f g a) where readPrec = readPrec1

instance (Applicative f, Applicative g) => Applicative (Product f g) where
  pure x = Pair (pure x) (pure x)
  Pair f g <*> Pair x y = Pair (f <*> x) (g <*> y)

instance (Alternative f, Alternative g) => Alternative (Product f g) where
  empty = Pair empty empty
  Pair a b <|> Pair c d = Pair (a <|> c) (b <|> d)

instance (Monad f, Monad g) => Monad (Product f g) where
  Pair x y >>= f = Pair (x >>= left . f) (y >>= right . f)

instance (MonadPlus f, MonadPlus g) => MonadPlus (Product f g)

instance (MonadFix f, MonadFix g) => MonadFix (Product f g) where
  mfix f = Pair (mfix (left . f)) (mfix (right . f))

instance (MonadZip f, MonadZip g) => MonadZip (Product f g) where
  mzipWith f (Pair a b) (Pair c d) = Pair (mzipWith f a c) (mzipWith f b d)
