-- The state transformer. LAZY marks the patterns that only the lazy variant leaves irrefutable.

newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

type State s = StateT s Identity

state :: Monad m => (s -> (a, s)) -> StateT s m a
state f = StateT (\s -> return (f s))

runState :: State s a -> s -> (a, s)
runState action s = runIdentity (runStateT action s)

evalState :: State s a -> s -> a
evalState action s = fst (runState action s)

execState :: State s a -> s -> s
execState action s = snd (runState action s)

mapState :: ((a, s) -> (b, s)) -> State s a -> State s b
mapState = mapStateT . fmap

withState :: (s -> s) -> State s a -> State s a
withState = withStateT

evalStateT :: Monad m => StateT s m a -> s -> m a
evalStateT action s = runStateT action s >>= \ LAZY(x, _) -> return x

execStateT :: Monad m => StateT s m a -> s -> m s
execStateT action s = runStateT action s >>= \ LAZY(_, final) -> return final

mapStateT :: (m (a, s) -> n (b, s)) -> StateT s m a -> StateT s n b
mapStateT f action = StateT (f . runStateT action)

withStateT :: (s -> s) -> StateT s m a -> StateT s m a
withStateT f action = StateT (runStateT action . f)

get :: Monad m => StateT s m s
get = gets id

gets :: Monad m => (s -> a) -> StateT s m a
gets f = state (\s -> (f s, s))

put :: Monad m => s -> StateT s m ()
put s = state (const ((), s))

modify, modify' :: Monad m => (s -> s) -> StateT s m ()
modify f = state (\s -> ((), f s))
modify' f = get >>= \s -> put $! f s

instance Functor m => Functor (StateT s m) where
  fmap f action = StateT (\s -> fmap (\ LAZY(x, later) -> (f x, later)) (runStateT action s))
  {-# INLINE fmap #-}

instance Monad m => Applicative (StateT s m) where
  pure x = StateT (\s -> return (x, s))
  f <*> x = liftA2 id f x
  liftA2 f first second = first >>= \x -> second >>= \y -> pure (f x y)
  first *> second = first >>= const second
  {-# INLINE pure #-}
  {-# INLINE (<*>) #-}
  {-# INLINE liftA2 #-}
  {-# INLINE (*>) #-}

instance Monad m => Monad (StateT s m) where
  action >>= next = StateT (\s -> runStateT action s >>= \ LAZY(x, later) -> runStateT (next x) later)
  {-# INLINE (>>=) #-}

instance MonadPlus m => Alternative (StateT s m) where
  empty = StateT (const mzero)
  x <|> y = StateT (\s -> runStateT x s `mplus` runStateT y s)

instance MonadPlus m => MonadPlus (StateT s m)

instance MonadFail m => MonadFail (StateT s m) where
  fail = StateT . const . fail

instance MonadFix m => MonadFix (StateT s m) where
  mfix f = StateT (\s -> mfix (\result -> runStateT (f (fst result)) s))

instance MonadTrans (StateT s) where
  lift action = StateT (\s -> action >>= \x -> return (x, s))
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (StateT s m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (StateT s m) where
  contramap f = mapStateT (contramap (\ LAZY(x, s) -> (f x, s)))

-- | A jump restores the state at the capture, or with the primed form keeps the state at the jump.
liftCallCC, liftCallCC' :: CallCC m (a, s) (b, s) -> CallCC (StateT s m) a b
liftCallCC callCC f = StateT (\s -> callCC (\jump -> runStateT (f (\x -> StateT (\_ -> jump (x, s)))) s))
liftCallCC' callCC f = StateT (\s -> callCC (\jump -> runStateT (f (StateT . curry jump)) s))

liftCatch :: Catch e m (a, s) -> Catch e (StateT s m) a
liftCatch catch action handler = StateT (\s -> runStateT action s `catch` \e -> runStateT (handler e) s)

liftListen :: Monad m => Listen w m (a, s) -> Listen w (StateT s m) a
liftListen listen = mapStateT (fmap (\ LAZY(LAZY(x, s), w) -> ((x, w), s)) . listen)

liftPass :: Monad m => Pass w m (a, s) -> Pass w (StateT s m) a
liftPass pass = mapStateT (pass . fmap (\ LAZY(LAZY(x, f), s) -> ((x, s), f)))
