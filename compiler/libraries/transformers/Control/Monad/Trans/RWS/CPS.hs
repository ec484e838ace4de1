-- | A reader, writer and state transformer that keeps its output evaluated, and so runs in constant space.
module Control.Monad.Trans.RWS.CPS
  ( RWS, rws, runRWS, evalRWS, execRWS, mapRWS, withRWS, RWST, rwsT, runRWST, evalRWST, execRWST, mapRWST, withRWST
  , reader, ask, local, asks, writer, tell, listen, listens, pass, censor, state, get, put, modify, gets
  , liftCallCC, liftCallCC', liftCatch
  ) where

import Control.Monad.Trans.Internal

-- | Takes the output so far.
newtype RWST r w s m a = RWST {resume :: r -> s -> w -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

rwsT :: (Functor m, Monoid w) => (r -> s -> m (a, s, w)) -> RWST r w s m a
rwsT f = RWST (\r s before -> (\(x, later, w) -> (x,later,) $! before <> w) <$> f r s)

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = rwsT (\r s -> Identity (f r s))

runRWST :: Monoid w => RWST r w s m a -> r -> s -> m (a, s, w)
runRWST action r s = resume action r s mempty

evalRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (a, w)
evalRWST action r s = (\(x, _, w) -> (x, w)) <$> runRWST action r s

execRWST :: (Monad m, Monoid w) => RWST r w s m a -> r -> s -> m (s, w)
execRWST action r s = (\(_, final, w) -> (final, w)) <$> runRWST action r s

runRWS :: Monoid w => RWS r w s a -> r -> s -> (a, s, w)
runRWS action r = runIdentity . runRWST action r

evalRWS :: Monoid w => RWS r w s a -> r -> s -> (a, w)
evalRWS action r = runIdentity . evalRWST action r

execRWS :: Monoid w => RWS r w s a -> r -> s -> (s, w)
execRWS action r = runIdentity . execRWST action r

mapRWST :: (Monad n, Monoid w, Monoid v) => (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f action = rwsT (\r -> f . runRWST action r)

mapRWS :: (Monoid w, Monoid v) => ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS = mapRWST . fmap

withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f action = RWST (\r s -> uncurry (resume action) (f r s))

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

reader, asks :: Monad m => (r -> a) -> RWST r w s m a
reader = asks
asks f = RWST (\r s w -> return (f r, s, w))

ask :: Monad m => RWST r w s m r
ask = asks id

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f action = RWST (resume action . f)

writer :: (Monoid w, Monad m) => (a, w) -> RWST r w s m a
writer (x, w) = RWST (\_ s before -> let !after = before <> w in return (x, s, after))

tell :: (Monoid w, Monad m) => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: (Monoid w, Monad m) => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\(x, s, w) -> ((x, f w), s, w)))

pass :: (Monoid w, Monoid v, Monad m) => RWST r w s m (a, w -> v) -> RWST r v s m a
pass = mapRWST (fmap (\((x, f), s, w) -> (x, s, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = pass . fmap (,f)

state :: Monad m => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s w -> case f s of (x, later) -> return (x, later, w))

get :: Monad m => RWST r w s m s
get = gets id

gets :: Monad m => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> RWST r w s m ()
put = modify . const

modify :: Monad m => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

instance Functor m => Functor (RWST r w s m) where
  fmap f action = RWST (\r s w -> (\(x, later, after) -> (f x, later, after)) <$> resume action r s w)

instance Monad m => Applicative (RWST r w s m) where
  pure x = RWST (\_ s w -> return (x, s, w))
  (<*>) = ap
  first *> second = first >>= const second

instance Monad m => Monad (RWST r w s m) where
  action >>= next = RWST (\r s w -> resume action r s w >>= \(x, later, after) -> resume (next x) r later after)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (RWST r w s m) where
  empty = lift mzero
  x <|> y = RWST (\r s w -> resume x r s w `mplus` resume y r s w)

instance MonadPlus m => MonadPlus (RWST r w s m)

instance MonadFail m => MonadFail (RWST r w s m) where
  fail = lift . fail

instance MonadFix m => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s w -> mfix (\ ~(x, _, _) -> resume (f x) r s w))

instance MonadTrans (RWST r w s) where
  lift action = RWST (\_ s w -> action >>= \x -> return (x, s, w))

instance MonadIO m => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

liftCallCC, liftCallCC' :: CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC f = RWST (\r s w -> callCC (\jump -> resume (f (\x -> RWST (\_ _ _ -> jump (x, s, w)))) r s w))
liftCallCC' callCC f = RWST (\r s w -> callCC (\jump -> resume (f (\x -> RWST (\_ now _ -> jump (x, now, w)))) r s w))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST r w s m) a
liftCatch catch action handler = RWST (\r s w -> resume action r s w `catch` \e -> resume (handler e) r s w)
