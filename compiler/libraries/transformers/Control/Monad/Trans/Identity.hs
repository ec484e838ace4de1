{-# LANGUAGE DerivingStrategies #-}

-- | The transformer that adds nothing.
module Control.Monad.Trans.Identity (IdentityT (..), mapIdentityT, liftCatch, liftCallCC) where

import Control.Monad.Trans.Internal

newtype IdentityT f a = IdentityT {runIdentityT :: f a}
  deriving stock (Traversable)
  deriving newtype (Functor, Foldable, Contravariant, Applicative, Alternative)
  deriving newtype (Monad, MonadPlus, MonadFail, MonadFix, MonadIO)

instance MonadZip m => MonadZip (IdentityT m) where
  mzipWith f (IdentityT x) (IdentityT y) = IdentityT (mzipWith f x y)

instance MonadTrans IdentityT where
  lift = IdentityT

instance Eq1 f => Eq1 (IdentityT f) where
  liftEq equal (IdentityT x) (IdentityT y) = liftEq equal x y

instance Ord1 f => Ord1 (IdentityT f) where
  liftCompare order (IdentityT x) (IdentityT y) = liftCompare order x y

instance Show1 f => Show1 (IdentityT f) where
  liftShowsPrec one several precedence (IdentityT x) =
    showsUnaryWith (liftShowsPrec one several) "IdentityT" precedence x

instance Read1 f => Read1 (IdentityT f) where
  liftReadsPrec one several = readsData (readsUnaryWith (liftReadsPrec one several) "IdentityT" IdentityT)

instance (Eq1 f, Eq a) => Eq (IdentityT f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (IdentityT f a) where compare = compare1
instance (Show1 f, Show a) => Show (IdentityT f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (IdentityT f a) where readsPrec = readsPrec1

mapIdentityT :: (m a -> n b) -> IdentityT m a -> IdentityT n b
mapIdentityT f = IdentityT . f . runIdentityT

liftCallCC :: CallCC m a b -> CallCC (IdentityT m) a b
liftCallCC callCC f = IdentityT (callCC (\jump -> runIdentityT (f (IdentityT . jump))))

liftCatch :: Catch e m a -> Catch e (IdentityT m) a
liftCatch catch action handler = IdentityT (runIdentityT action `catch` (runIdentityT . handler))
