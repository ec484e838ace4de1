{-# LANGUAGE DerivingVia #-}

-- | A writer transformer that keeps its output evaluated, and so runs in constant space.
module Control.Monad.Trans.Writer.CPS
  ( Writer, writer, runWriter, execWriter, mapWriter, WriterT, writerT, runWriterT, execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Monad.Trans.Internal
import Control.Monad.Trans.State.Strict (StateT (..))
import qualified Control.Monad.Trans.State.Strict as State

newtype WriterT w m a = WriterT {asState :: StateT w m a}
  deriving newtype (Functor, Applicative, Monad, Alternative, MonadPlus, MonadFail, MonadFix, MonadIO)

type Writer w = WriterT w Identity

instance MonadTrans (WriterT w) where
  lift = WriterT . lift

writerT :: (Functor m, Monoid w) => m (a, w) -> WriterT w m a
writerT action = WriterT (StateT (\before -> (\(x, w) -> (x,) $! before <> w) <$> action))

writer :: (Monoid w, Monad m) => (a, w) -> WriterT w m a
writer (x, w) = x <$ tell w

runWriterT :: Monoid w => WriterT w m a -> m (a, w)
runWriterT action = runStateT (asState action) mempty

runWriter :: Monoid w => Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriterT :: (Monad m, Monoid w) => WriterT w m a -> m w
execWriterT = fmap snd . runWriterT

execWriter :: Monoid w => Writer w a -> w
execWriter = snd . runWriter

mapWriterT :: (Monad n, Monoid w, Monoid v) => (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f = writerT . f . runWriterT

mapWriter :: (Monoid w, Monoid v) => ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter = mapWriterT . fmap

tell :: (Monoid w, Monad m) => w -> WriterT w m ()
tell w = WriterT (State.modify' (<> w))

listen :: (Monoid w, Monad m) => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\(x, w) -> ((x, f w), w)))

pass :: (Monoid w, Monoid v, Monad m) => WriterT w m (a, w -> v) -> WriterT v m a
pass = mapWriterT (fmap (\((x, f), w) -> (x, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = pass . fmap (,f)

liftCallCC :: CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC f = WriterT (State.liftCallCC callCC (\jump -> asState (f (WriterT . jump))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch action handler = WriterT (State.liftCatch catch (asState action) (asState . handler))
