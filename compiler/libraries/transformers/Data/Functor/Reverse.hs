{-# LANGUAGE DerivingStrategies #-}

-- | Structures that are folded and traversed in the opposite order.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative.Backwards
import Control.Monad.Trans.Internal
import Data.Monoid (Dual (..))

newtype Reverse f a = Reverse {getReverse :: f a}
  deriving newtype (Functor, Contravariant, Applicative, Alternative, Monad, MonadPlus, MonadFail)

instance Foldable f => Foldable (Reverse f) where
  foldMap f = getDual . foldMap (Dual . f) . getReverse
  foldr step end = foldl (flip step) end . getReverse
  foldl step start = foldr (flip step) start . getReverse
  length = length . getReverse

instance Traversable f => Traversable (Reverse f) where
  traverse f = fmap Reverse . forwards . traverse (Backwards . f) . getReverse

instance Eq1 f => Eq1 (Reverse f) where
  liftEq equal (Reverse x) (Reverse y) = liftEq equal x y

instance Ord1 f => Ord1 (Reverse f) where
  liftCompare order (Reverse x) (Reverse y) = liftCompare order x y

instance Show1 f => Show1 (Reverse f) where
  liftShowsPrec one several precedence (Reverse x) = showsUnaryWith (liftShowsPrec one several) "Reverse" precedence x

instance Read1 f => Read1 (Reverse f) where
  liftReadsPrec one several = readsData (readsUnaryWith (liftReadsPrec one several) "Reverse" Reverse)

instance (Eq1 f, Eq a) => Eq (Reverse f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Reverse f a) where compare = compare1
instance (Show1 f, Show a) => Show (Reverse f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Reverse f a) where readsPrec = readsPrec1
