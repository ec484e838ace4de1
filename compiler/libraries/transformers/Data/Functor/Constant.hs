{-# LANGUAGE DerivingVia #-}

-- | The functor that ignores its argument.
module Data.Functor.Constant (Constant (..)) where

import Control.Monad.Trans.Internal
import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Functor.Const

newtype Constant a b = Constant {getConstant :: a}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Eq, Ord, Semigroup, Monoid)
  deriving (Applicative, Contravariant, Eq1, Ord1) via Const a

deriving via Const instance Bifunctor Constant
deriving via Const instance Bifoldable Constant
deriving via Const instance Eq2 Constant
deriving via Const instance Ord2 Constant

instance Bitraversable Constant where
  bitraverse f _ = fmap Constant . f . getConstant

instance Show2 Constant where
  liftShowsPrec2 one _ _ _ precedence = showsUnaryWith one "Constant" precedence . getConstant

instance Read2 Constant where
  liftReadsPrec2 one _ _ _ = readsData (readsUnaryWith one "Constant" Constant)

instance Show a => Show1 (Constant a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Constant a) where liftReadsPrec = liftReadsPrec2 readsPrec readList

instance Show a => Show (Constant a b) where
  showsPrec precedence = showsUnaryWith showsPrec "Constant" precedence . getConstant

instance Read a => Read (Constant a b) where
  readsPrec = readsData (readsUnaryWith readsPrec "Constant" Constant)
