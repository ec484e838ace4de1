-- | Computations with several results. This is a monad only over a commutative one.
module Control.Monad.Trans.List (ListT (..), mapListT, liftCallCC, liftCatch) where

import Control.Monad.Trans.Internal

newtype ListT m a = ListT {runListT :: m [a]}
  deriving (Functor, Foldable, Traversable)

mapListT :: (m [a] -> n [b]) -> ListT m a -> ListT n b
mapListT f = ListT . f . runListT

instance Applicative m => Applicative (ListT m) where
  pure x = ListT (pure [x])
  ListT fs <*> ListT xs = ListT (liftA2 (<*>) fs xs)

instance Applicative m => Alternative (ListT m) where
  empty = ListT (pure [])
  ListT xs <|> ListT ys = ListT (liftA2 (++) xs ys)

instance Monad m => Monad (ListT m) where
  ListT xs >>= next = ListT (xs >>= fmap concat . mapM (runListT . next))

instance Monad m => MonadPlus (ListT m)

instance Monad m => MonadFail (ListT m) where
  fail _ = empty

instance MonadZip m => MonadZip (ListT m) where
  mzipWith f (ListT xs) (ListT ys) = ListT (mzipWith (zipWith f) xs ys)

instance MonadTrans ListT where
  lift = ListT . fmap pure

instance MonadIO m => MonadIO (ListT m) where
  liftIO = lift . liftIO

instance Eq1 m => Eq1 (ListT m) where
  liftEq equal (ListT x) (ListT y) = liftEq (liftEq equal) x y

instance Ord1 m => Ord1 (ListT m) where
  liftCompare order (ListT x) (ListT y) = liftCompare (liftCompare order) x y

instance Show1 m => Show1 (ListT m) where
  liftShowsPrec one several precedence (ListT x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "ListT" precedence x

instance Read1 m => Read1 (ListT m) where
  liftReadsPrec one several =
    readsData (readsUnaryWith (liftReadsPrec (liftReadsPrec one several) (liftReadList one several)) "ListT" ListT)

instance (Eq1 m, Eq a) => Eq (ListT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (ListT m a) where compare = compare1
instance (Show1 m, Show a) => Show (ListT m a) where showsPrec = showsPrec1
instance (Read1 m, Read a) => Read (ListT m a) where readsPrec = readsPrec1

liftCallCC :: CallCC m [a] [b] -> CallCC (ListT m) a b
liftCallCC callCC f = ListT (callCC (\jump -> runListT (f (ListT . jump . pure))))

liftCatch :: Catch e m [a] -> Catch e (ListT m) a
liftCatch catch action handler = ListT (runListT action `catch` (runListT . handler))
