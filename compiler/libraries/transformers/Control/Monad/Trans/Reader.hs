-- | Computations that read a shared environment.
module Control.Monad.Trans.Reader
  ( Reader, reader, runReader, mapReader, withReader, ReaderT (..), mapReaderT, withReaderT
  , ask, local, asks, liftCallCC, liftCatch
  ) where

import Control.Monad.Trans.Internal

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

reader, asks :: Monad m => (r -> a) -> ReaderT r m a
reader = asks
asks f = ReaderT (\r -> return (f r))

ask :: Monad m => ReaderT r m r
ask = ReaderT return

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

runReader :: Reader r a -> r -> a
runReader action r = runIdentity (runReaderT action r)

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

withReader :: (q -> r) -> Reader r a -> Reader q a
withReader = withReaderT

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f action = ReaderT (f . runReaderT action)

withReaderT :: (q -> r) -> ReaderT r m a -> ReaderT q m a
withReaderT f action = ReaderT (runReaderT action . f)

combine :: (m a -> m b -> m c) -> ReaderT r m a -> ReaderT r m b -> ReaderT r m c
combine f x y = ReaderT (\r -> f (runReaderT x r) (runReaderT y r))
{-# INLINE combine #-}

instance Functor m => Functor (ReaderT r m) where
  fmap f action = mapReaderT (fmap f) action

instance Applicative m => Applicative (ReaderT r m) where
  pure x = ReaderT (\_ -> pure x)
  f <*> x = combine (<*>) f x
  liftA2 f x y = combine (liftA2 f) x y
  x *> y = combine (*>) x y
  x <* y = combine (<*) x y
  {-# INLINE (*>) #-}

instance Monad m => Monad (ReaderT r m) where
  action >>= next = ReaderT (\r -> runReaderT action r >>= \x -> runReaderT (next x) r)
  {-# INLINE (>>=) #-}

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (const empty)
  (<|>) = combine (<|>)

instance MonadPlus m => MonadPlus (ReaderT r m) where
  mzero = lift mzero
  mplus = combine mplus

instance MonadFail m => MonadFail (ReaderT r m) where
  fail = lift . fail

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\x -> runReaderT (f x) r))

instance MonadZip m => MonadZip (ReaderT r m) where
  mzipWith = combine . mzipWith

instance MonadTrans (ReaderT r) where
  lift action = ReaderT (const action)

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (ReaderT r m) where
  contramap = mapReaderT . contramap

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC f = ReaderT (\r -> callCC (\jump -> runReaderT (f (ReaderT . const . jump)) r))

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch action handler = ReaderT (\r -> runReaderT action r `catch` \e -> runReaderT (handler e) r)
