-- The writer transformer. LAZY marks the patterns that only the lazy variant leaves irrefutable.

newtype WriterT w m a = WriterT {runWriterT :: m (a, w)}

type Writer w = WriterT w Identity

writer :: Monad m => (a, w) -> WriterT w m a
writer = WriterT . return

runWriter :: Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriter :: Writer w a -> w
execWriter = snd . runWriter

mapWriter :: ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter = mapWriterT . fmap

execWriterT :: Monad m => WriterT w m a -> m w
execWriterT action = runWriterT action >>= \ LAZY(_, w) -> return w

mapWriterT :: (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f = WriterT . f . runWriterT

tell :: Monad m => w -> WriterT w m ()
tell w = writer ((), w)

listen :: Monad m => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: Monad m => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\ LAZY(x, w) -> ((x, f w), w)))

pass :: Monad m => WriterT w m (a, w -> w) -> WriterT w m a
pass = mapWriterT (fmap (\ LAZY(LAZY(x, f), w) -> (x, f w)))

censor :: Monad m => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = mapWriterT (fmap (\ LAZY(x, w) -> (x, f w)))

instance Functor m => Functor (WriterT w m) where
  fmap f = mapWriterT (fmap (\ LAZY(x, w) -> (f x, w)))

instance Foldable m => Foldable (WriterT w m) where
  foldMap f = foldMap (f . fst) . runWriterT

instance Traversable m => Traversable (WriterT w m) where
  traverse f = fmap WriterT . traverse (\(x, w) -> (,w) <$> f x) . runWriterT

instance (Monoid w, Applicative m) => Applicative (WriterT w m) where
  pure x = WriterT (pure (x, mempty))
  WriterT mf <*> WriterT mx = WriterT (liftA2 (\ LAZY(f, v) LAZY(x, w) -> (f x, v <> w)) mf mx)
  {-# INLINE (<*>) #-}

instance (Monoid w, Monad m) => Monad (WriterT w m) where
  action >>= next = WriterT $
    runWriterT action >>= \ LAZY(x, v) -> runWriterT (next x) >>= \ LAZY(y, w) -> return (y, v <> w)
  {-# INLINE (>>=) #-}

instance (Monoid w, Alternative m) => Alternative (WriterT w m) where
  empty = WriterT empty
  WriterT x <|> WriterT y = WriterT (x <|> y)

instance (Monoid w, MonadPlus m) => MonadPlus (WriterT w m) where
  mzero = WriterT mzero
  mplus (WriterT x) (WriterT y) = WriterT (mplus x y)

instance (Monoid w, MonadFail m) => MonadFail (WriterT w m) where
  fail = WriterT . fail

instance (Monoid w, MonadFix m) => MonadFix (WriterT w m) where
  mfix f = WriterT (mfix (runWriterT . f . fst))

instance (Monoid w, MonadZip m) => MonadZip (WriterT w m) where
  mzipWith f (WriterT mx) (WriterT my) = WriterT (mzipWith (\ LAZY(x, v) LAZY(y, w) -> (f x y, v <> w)) mx my)

instance Monoid w => MonadTrans (WriterT w) where
  lift action = WriterT (action >>= \x -> return (x, mempty))

instance (Monoid w, MonadIO m) => MonadIO (WriterT w m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (WriterT w m) where
  contramap f = mapWriterT (contramap (\ LAZY(x, w) -> (f x, w)))

instance (Eq w, Eq1 m) => Eq1 (WriterT w m) where
  liftEq equal (WriterT x) (WriterT y) = liftEq (liftEq2 equal (==)) x y

instance (Ord w, Ord1 m) => Ord1 (WriterT w m) where
  liftCompare order (WriterT x) (WriterT y) = liftCompare (liftCompare2 order compare) x y

instance (Show w, Show1 m) => Show1 (WriterT w m) where
  liftShowsPrec one several precedence = showsUnaryWith inner "WriterT" precedence . runWriterT
    where
      inner =
        liftShowsPrec (liftShowsPrec2 one several showsPrec showList) (liftShowList2 one several showsPrec showList)

instance (Read w, Read1 m) => Read1 (WriterT w m) where
  liftReadsPrec one several = readsData (readsUnaryWith inner "WriterT" WriterT)
    where
      inner =
        liftReadsPrec (liftReadsPrec2 one several readsPrec readList) (liftReadList2 one several readsPrec readList)

instance (Eq w, Eq1 m, Eq a) => Eq (WriterT w m a) where (==) = eq1
instance (Ord w, Ord1 m, Ord a) => Ord (WriterT w m a) where compare = compare1
instance (Show w, Show1 m, Show a) => Show (WriterT w m a) where showsPrec = showsPrec1
instance (Read w, Read1 m, Read a) => Read (WriterT w m a) where readsPrec = readsPrec1

liftCallCC :: Monoid w => CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC f = WriterT (callCC (\jump -> runWriterT (f (\x -> WriterT (jump (x, mempty))))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch action handler = WriterT (runWriterT action `catch` (runWriterT . handler))
