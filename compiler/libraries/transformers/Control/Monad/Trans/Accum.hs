-- | Computations that add to an output, and can read what has been added so far.
module Control.Monad.Trans.Accum
  ( Accum, accum, runAccum, execAccum, evalAccum, mapAccum, AccumT (AccumT), runAccumT, execAccumT, evalAccumT
  , mapAccumT, look, looks, add, liftCallCC, liftCallCC', liftCatch, liftListen, liftPass
  , readerToAccumT, writerToAccumT, accumToStateT
  ) where

import Control.Monad.Trans.Internal
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State.Lazy (StateT (..))
import qualified Control.Monad.Trans.State.Lazy as State
import Control.Monad.Trans.Writer.Lazy (WriterT (..))

-- | Takes the output so far, and gives only what it adds.
newtype AccumT w m a = AccumT (w -> m (a, w))

type Accum w = AccumT w Identity

runAccumT :: AccumT w m a -> w -> m (a, w)
runAccumT (AccumT run) = run

accum :: Monad m => (w -> (a, w)) -> AccumT w m a
accum f = AccumT (return . f)

runAccum :: Accum w a -> w -> (a, w)
runAccum action = runIdentity . runAccumT action

execAccum :: Accum w a -> w -> w
execAccum action = snd . runAccum action

evalAccum :: Monoid w => Accum w a -> w -> a
evalAccum action = fst . runAccum action

mapAccum :: ((a, w) -> (b, w)) -> Accum w a -> Accum w b
mapAccum = mapAccumT . fmap

execAccumT :: Monad m => AccumT w m a -> w -> m w
execAccumT action = fmap snd . runAccumT action

evalAccumT :: (Monad m, Monoid w) => AccumT w m a -> w -> m a
evalAccumT action = fmap fst . runAccumT action

mapAccumT :: (m (a, w) -> n (b, w)) -> AccumT w m a -> AccumT w n b
mapAccumT f action = AccumT (f . runAccumT action)

look :: (Monoid w, Monad m) => AccumT w m w
look = looks id

looks :: (Monoid w, Monad m) => (w -> a) -> AccumT w m a
looks f = accum (\w -> (f w, mempty))

add :: Monad m => w -> AccumT w m ()
add w = accum (const ((), w))

instance Functor m => Functor (AccumT w m) where
  fmap f = mapAccumT (fmap (\ ~(x, w) -> (f x, w)))

instance (Monoid w, Monad m) => Applicative (AccumT w m) where
  pure = looks . const
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (AccumT w m) where
  action >>= next = AccumT $ \before -> do
    ~(x, v) <- runAccumT action before
    ~(y, w) <- runAccumT (next x) (before <> v)
    return (y, v <> w)

instance (Monoid w, MonadPlus m) => Alternative (AccumT w m) where
  empty = lift mzero
  x <|> y = AccumT (\w -> runAccumT x w `mplus` runAccumT y w)

instance (Monoid w, MonadPlus m) => MonadPlus (AccumT w m)

instance (Monoid w, MonadFail m) => MonadFail (AccumT w m) where
  fail = lift . fail

instance (Monoid w, MonadFix m) => MonadFix (AccumT w m) where
  mfix f = AccumT (\w -> mfix (\result -> runAccumT (f (fst result)) w))

instance Monoid w => MonadTrans (AccumT w) where
  lift = AccumT . const . fmap (,mempty)

instance (Monoid w, MonadIO m) => MonadIO (AccumT w m) where
  liftIO = lift . liftIO

-- Operations lift as they do through a state transformer, which has the same representation.

asState :: AccumT w m a -> StateT w m a
asState = StateT . runAccumT

fromState :: StateT w m a -> AccumT w m a
fromState = AccumT . runStateT

liftCallCC, liftCallCC' :: CallCC m (a, w) (b, w) -> CallCC (AccumT w m) a b
liftCallCC callCC f = fromState (State.liftCallCC callCC (\jump -> asState (f (fromState . jump))))
liftCallCC' callCC f = fromState (State.liftCallCC' callCC (\jump -> asState (f (fromState . jump))))

liftCatch :: Catch e m (a, w) -> Catch e (AccumT w m) a
liftCatch catch action handler = fromState (State.liftCatch catch (asState action) (asState . handler))

liftListen :: Monad m => Listen w m (a, s) -> Listen w (AccumT s m) a
liftListen listen = fromState . State.liftListen listen . asState

liftPass :: Monad m => Pass w m (a, s) -> Pass w (AccumT s m) a
liftPass pass = fromState . State.liftPass pass . asState

readerToAccumT :: (Functor m, Monoid w) => ReaderT w m a -> AccumT w m a
readerToAccumT action = AccumT (fmap (,mempty) . runReaderT action)

writerToAccumT :: WriterT w m a -> AccumT w m a
writerToAccumT = AccumT . const . runWriterT

accumToStateT :: (Functor m, Monoid s) => AccumT s m a -> StateT s m a
accumToStateT action = StateT (\before -> (\ ~(x, w) -> (x, before <> w)) <$> runAccumT action before)
