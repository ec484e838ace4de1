-- The reader, writer and state transformer. LAZY marks the patterns that only the lazy variant leaves irrefutable.

newtype RWST r w s m a = RWST {runRWST :: r -> s -> m (a, s, w)}

type RWS r w s = RWST r w s Identity

rws :: Monoid w => (r -> s -> (a, s, w)) -> RWS r w s a
rws f = RWST (\r s -> Identity (f r s))

runRWS :: RWS r w s a -> r -> s -> (a, s, w)
runRWS action r s = runIdentity (runRWST action r s)

evalRWS :: RWS r w s a -> r -> s -> (a, w)
evalRWS action r s = case runRWS action r s of (x, _, w) -> (x, w)

execRWS :: RWS r w s a -> r -> s -> (s, w)
execRWS action r s = case runRWS action r s of (_, final, w) -> (final, w)

mapRWS :: ((a, s, w) -> (b, s, v)) -> RWS r w s a -> RWS r v s b
mapRWS = mapRWST . fmap

withRWS :: (q -> s -> (r, s)) -> RWS r w s a -> RWS q w s a
withRWS = withRWST

evalRWST :: Monad m => RWST r w s m a -> r -> s -> m (a, w)
evalRWST action r s = runRWST action r s >>= \ LAZY(x, _, w) -> return (x, w)

execRWST :: Monad m => RWST r w s m a -> r -> s -> m (s, w)
execRWST action r s = runRWST action r s >>= \ LAZY(_, final, w) -> return (final, w)

mapRWST :: (m (a, s, w) -> n (b, s, v)) -> RWST r w s m a -> RWST r v s n b
mapRWST f action = RWST (\r s -> f (runRWST action r s))

withRWST :: (q -> s -> (r, s)) -> RWST r w s m a -> RWST q w s m a
withRWST f action = RWST (\r s -> uncurry (runRWST action) (f r s))

reader, asks :: (Monoid w, Monad m) => (r -> a) -> RWST r w s m a
reader = asks
asks f = RWST (\r s -> return (f r, s, mempty))

ask :: (Monoid w, Monad m) => RWST r w s m r
ask = asks id

local :: (r -> r) -> RWST r w s m a -> RWST r w s m a
local f action = RWST (runRWST action . f)

writer :: Monad m => (a, w) -> RWST r w s m a
writer (x, w) = RWST (\_ s -> return (x, s, w))

tell :: Monad m => w -> RWST r w s m ()
tell w = writer ((), w)

listen :: Monad m => RWST r w s m a -> RWST r w s m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> RWST r w s m a -> RWST r w s m (a, b)
listens f = mapRWST (fmap (\ LAZY(x, s, w) -> ((x, f w), s, w)))

pass :: Monad m => RWST r w s m (a, w -> w) -> RWST r w s m a
pass = mapRWST (fmap (\ LAZY(LAZY(x, f), s, w) -> (x, s, f w)))

censor :: Monad m => (w -> w) -> RWST r w s m a -> RWST r w s m a
censor f = mapRWST (fmap (\ LAZY(x, s, w) -> (x, s, f w)))

state :: (Monoid w, Monad m) => (s -> (a, s)) -> RWST r w s m a
state f = RWST (\_ s -> case f s of LAZY(x, later) -> return (x, later, mempty))

get :: (Monoid w, Monad m) => RWST r w s m s
get = gets id

gets :: (Monoid w, Monad m) => (s -> a) -> RWST r w s m a
gets f = state (\s -> (f s, s))

put :: (Monoid w, Monad m) => s -> RWST r w s m ()
put = modify . const

modify :: (Monoid w, Monad m) => (s -> s) -> RWST r w s m ()
modify f = state (\s -> ((), f s))

instance Functor m => Functor (RWST r w s m) where
  fmap f = mapRWST (fmap (\ LAZY(x, s, w) -> (f x, s, w)))

instance (Monoid w, Monad m) => Applicative (RWST r w s m) where
  pure x = RWST (\_ s -> return (x, s, mempty))
  mf <*> mx = mf >>= (<$> mx)
  {-# INLINE (<*>) #-}

instance (Monoid w, Monad m) => Monad (RWST r w s m) where
  action >>= next = RWST $ \r s ->
    runRWST action r s >>= \ LAZY(x, middle, v) ->
      runRWST (next x) r middle >>= \ LAZY(y, final, w) -> return (y, final, v <> w)
  {-# INLINE (>>=) #-}

instance (Monoid w, MonadPlus m) => Alternative (RWST r w s m) where
  empty = RWST (\_ _ -> mzero)
  x <|> y = RWST (\r s -> runRWST x r s `mplus` runRWST y r s)

instance (Monoid w, MonadPlus m) => MonadPlus (RWST r w s m)

instance (Monoid w, MonadFail m) => MonadFail (RWST r w s m) where
  fail message = RWST (\_ _ -> fail message)

instance (Monoid w, MonadFix m) => MonadFix (RWST r w s m) where
  mfix f = RWST (\r s -> mfix (\ ~(x, _, _) -> runRWST (f x) r s))

instance Monoid w => MonadTrans (RWST r w s) where
  lift action = RWST (\_ s -> action >>= \x -> return (x, s, mempty))

instance (Monoid w, MonadIO m) => MonadIO (RWST r w s m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (RWST r w s m) where
  contramap f = mapRWST (contramap (\ LAZY(x, s, w) -> (f x, s, w)))

-- | A jump restores the state at the capture, or with the primed form keeps the state at the jump.
liftCallCC, liftCallCC' :: Monoid w => CallCC m (a, s, w) (b, s, w) -> CallCC (RWST r w s m) a b
liftCallCC callCC f = RWST (\r s -> callCC (\jump -> runRWST (f (\x -> RWST (\_ _ -> jump (x, s, mempty)))) r s))
liftCallCC' callCC f = RWST (\r s -> callCC (\jump -> runRWST (f (\x -> RWST (\_ now -> jump (x, now, mempty)))) r s))

liftCatch :: Catch e m (a, s, w) -> Catch e (RWST l w s m) a
liftCatch catch action handler = RWST (\r s -> runRWST action r s `catch` \e -> runRWST (handler e) r s)
