-- | Computations that may stop without a result.
module Control.Monad.Trans.Maybe
  ( MaybeT (..), mapMaybeT, maybeToExceptT, exceptToMaybeT, liftCallCC, liftCatch, liftListen, liftPass
  ) where

import Control.Monad.Trans.Except (ExceptT (..))
import Control.Monad.Trans.Internal
import Data.Maybe (fromMaybe)

newtype MaybeT m a = MaybeT {runMaybeT :: m (Maybe a)}
  deriving (Functor, Foldable, Traversable)

mapMaybeT :: (m (Maybe a) -> n (Maybe b)) -> MaybeT m a -> MaybeT n b
mapMaybeT f = MaybeT . f . runMaybeT

maybeToExceptT :: Functor m => e -> MaybeT m a -> ExceptT e m a
maybeToExceptT e = ExceptT . fmap (maybe (Left e) Right) . runMaybeT

exceptToMaybeT :: Functor m => ExceptT e m a -> MaybeT m a
exceptToMaybeT (ExceptT action) = MaybeT (either (const Nothing) Just <$> action)

instance Monad m => Applicative (MaybeT m) where
  pure x = MaybeT (return (Just x))
  f <*> x = liftA2 id f x
  liftA2 f first second = first >>= \x -> second >>= \y -> pure (f x y)
  first *> second = first >>= const second
  {-# INLINE (<*>) #-}
  {-# INLINE liftA2 #-}
  {-# INLINE (*>) #-}

instance Monad m => Monad (MaybeT m) where
  action >>= next = MaybeT (runMaybeT action >>= maybe (return Nothing) (runMaybeT . next))
  {-# INLINE (>>=) #-}

instance Monad m => Alternative (MaybeT m) where
  empty = MaybeT (return Nothing)
  x <|> y = MaybeT (runMaybeT x >>= maybe (runMaybeT y) (return . Just))

instance Monad m => MonadPlus (MaybeT m)

instance Monad m => MonadFail (MaybeT m) where
  fail _ = empty

instance MonadFix m => MonadFix (MaybeT m) where
  mfix f = MaybeT (mfix (runMaybeT . f . fromMaybe (error "mfix (MaybeT): inner computation returned Nothing")))

instance MonadZip m => MonadZip (MaybeT m) where
  mzipWith f (MaybeT x) (MaybeT y) = MaybeT (mzipWith (liftA2 f) x y)

instance MonadTrans MaybeT where
  lift action = MaybeT (action >>= return . Just)
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (MaybeT m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (MaybeT m) where
  contramap = mapMaybeT . contramap . fmap

instance Eq1 m => Eq1 (MaybeT m) where
  liftEq equal (MaybeT x) (MaybeT y) = liftEq (liftEq equal) x y

instance Ord1 m => Ord1 (MaybeT m) where
  liftCompare order (MaybeT x) (MaybeT y) = liftCompare (liftCompare order) x y

instance Show1 m => Show1 (MaybeT m) where
  liftShowsPrec one several precedence (MaybeT x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "MaybeT" precedence x

instance Read1 m => Read1 (MaybeT m) where
  liftReadsPrec one several =
    readsData (readsUnaryWith (liftReadsPrec (liftReadsPrec one several) (liftReadList one several)) "MaybeT"
      MaybeT)

instance (Eq1 m, Eq a) => Eq (MaybeT m a) where (==) = eq1
instance (Ord1 m, Ord a) => Ord (MaybeT m a) where compare = compare1
instance (Show1 m, Show a) => Show (MaybeT m a) where showsPrec = showsPrec1
instance (Read1 m, Read a) => Read (MaybeT m a) where readsPrec = readsPrec1

liftCallCC :: CallCC m (Maybe a) (Maybe b) -> CallCC (MaybeT m) a b
liftCallCC callCC f = MaybeT (callCC (\jump -> runMaybeT (f (MaybeT . jump . Just))))

liftCatch :: Catch e m (Maybe a) -> Catch e (MaybeT m) a
liftCatch catch action handler = MaybeT (runMaybeT action `catch` (runMaybeT . handler))

liftListen :: Monad m => Listen w m (Maybe a) -> Listen w (MaybeT m) a
liftListen listen = mapMaybeT (fmap (\(result, w) -> (,w) <$> result) . listen)

liftPass :: Monad m => Pass w m (Maybe a) -> Pass w (MaybeT m) a
liftPass pass = mapMaybeT (pass . fmap (\result -> (fst <$> result, maybe id snd result)))
