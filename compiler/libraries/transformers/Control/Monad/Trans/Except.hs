-- | Computations that may stop with an error.
module Control.Monad.Trans.Except
  ( Except, except, runExcept, mapExcept, withExcept, ExceptT (ExceptT), runExceptT, mapExceptT, withExceptT
  , throwE, catchE, liftCallCC, liftListen, liftPass
  ) where

import Control.Monad.Trans.Internal

newtype ExceptT e m a = ExceptT (m (Either e a))
  deriving (Functor, Foldable, Traversable)

type Except e = ExceptT e Identity

runExceptT :: ExceptT e m a -> m (Either e a)
runExceptT (ExceptT action) = action

except :: Monad m => Either e a -> ExceptT e m a
except = ExceptT . return

runExcept :: Except e a -> Either e a
runExcept = runIdentity . runExceptT

mapExcept :: (Either e a -> Either e' b) -> Except e a -> Except e' b
mapExcept = mapExceptT . fmap

withExcept :: (e -> e') -> Except e a -> Except e' a
withExcept = withExceptT

mapExceptT :: (m (Either e a) -> n (Either e' b)) -> ExceptT e m a -> ExceptT e' n b
mapExceptT f = ExceptT . f . runExceptT

withExceptT :: Functor m => (e -> e') -> ExceptT e m a -> ExceptT e' m a
withExceptT f = mapExceptT (fmap (either (Left . f) Right))

throwE :: Monad m => e -> ExceptT e m a
throwE = except . Left

catchE :: Monad m => ExceptT e m a -> (e -> ExceptT e' m a) -> ExceptT e' m a
catchE action handler = ExceptT (runExceptT action >>= either (runExceptT . handler) (return . Right))

instance Monad m => Applicative (ExceptT e m) where
  pure x = ExceptT (return (Right x))
  f <*> x = liftA2 id f x
  liftA2 f first second = first >>= \x -> second >>= \y -> pure (f x y)
  first *> second = first >>= const second
  {-# INLINE (<*>) #-}
  {-# INLINE liftA2 #-}
  {-# INLINE (*>) #-}

instance Monad m => Monad (ExceptT e m) where
  action >>= next = ExceptT $ runExceptT action >>= \result -> case result of
    Left e -> return (Left e)
    Right x -> runExceptT (next x)
  {-# INLINE (>>=) #-}

instance (Monad m, Monoid e) => Alternative (ExceptT e m) where
  empty = throwE mempty
  x <|> y = x `catchE` \e -> withExceptT (e <>) y

instance (Monad m, Monoid e) => MonadPlus (ExceptT e m)

instance MonadFail m => MonadFail (ExceptT e m) where
  fail = ExceptT . fail

instance MonadFix m => MonadFix (ExceptT e m) where
  mfix f =
    ExceptT (mfix (runExceptT . f . either (\_ -> error "mfix (ExceptT): inner computation returned Left value") id))

instance MonadZip m => MonadZip (ExceptT e m) where
  mzipWith f (ExceptT x) (ExceptT y) = ExceptT (mzipWith (liftA2 f) x y)

instance MonadTrans (ExceptT e) where
  lift action = ExceptT (action >>= return . Right)
  {-# INLINE lift #-}

instance MonadIO m => MonadIO (ExceptT e m) where
  liftIO = lift . liftIO

instance Contravariant m => Contravariant (ExceptT e m) where
  contramap = mapExceptT . contramap . fmap

instance (Eq e, Eq1 m) => Eq1 (ExceptT e m) where
  liftEq equal (ExceptT x) (ExceptT y) = liftEq (liftEq equal) x y

instance (Ord e, Ord1 m) => Ord1 (ExceptT e m) where
  liftCompare order (ExceptT x) (ExceptT y) = liftCompare (liftCompare order) x y

instance (Show e, Show1 m) => Show1 (ExceptT e m) where
  liftShowsPrec one several precedence (ExceptT x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "ExceptT" precedence x

instance (Read e, Read1 m) => Read1 (ExceptT e m) where
  liftReadsPrec one several =
    readsData (readsUnaryWith (liftReadsPrec (liftReadsPrec one several) (liftReadList one several)) "ExceptT"
      ExceptT)

instance (Eq e, Eq1 m, Eq a) => Eq (ExceptT e m a) where (==) = eq1
instance (Ord e, Ord1 m, Ord a) => Ord (ExceptT e m a) where compare = compare1
instance (Show e, Show1 m, Show a) => Show (ExceptT e m a) where showsPrec = showsPrec1
instance (Read e, Read1 m, Read a) => Read (ExceptT e m a) where readsPrec = readsPrec1

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ExceptT e m) a b
liftCallCC callCC f = ExceptT (callCC (\jump -> runExceptT (f (ExceptT . jump . Right))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ExceptT e m) a
liftListen listen = mapExceptT (fmap (\(result, w) -> (,w) <$> result) . listen)

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ExceptT e m) a
liftPass pass = mapExceptT (pass . fmap (\result -> (fst <$> result, either (const id) snd result)))
