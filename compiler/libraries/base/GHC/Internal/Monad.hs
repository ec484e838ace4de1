{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | The classes from 'Functor' to 'MonadPlus'.
module GHC.Internal.Monad
  ( Functor (..), Applicative (..), Monad (..), Alternative (..), MonadPlus (..)
  , (<**>), liftA, liftA3, (=<<), join, when, ap, liftM, liftM2, liftM3, liftM4, liftM5
  , unIO, returnIO, bindIO, thenIO, failIO
  ) where

import GHC.Internal.Monoid
import GHC.Internal.Primitives
import GHC.List

infixl 4 <$, <*>, <*, *>, <**>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<

foreign import forward "GHC.IO.Exception.failIO" failIO :: String -> IO a
foreign import forward "GHC.IO.Exception.mplusIO" mplusIO :: IO a -> IO a -> IO a

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  (<$) x = fmap (const x)
  {-# MINIMAL fmap #-}

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  (<*>) = liftA2 id
  liftA2 f x y = fmap f x <*> y
  x *> y = (id <$ x) <*> y
  x <* y = liftA2 const x y
  {-# MINIMAL pure, ((<*>) | liftA2) #-}

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  first >> second = first >>= \_ -> second
  return = pure
  {-# INLINE (>>) #-}
  {-# MINIMAL (>>=) #-}

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some item = let items = liftA2 (:) item (items <|> pure []) in items
  many item = let items = liftA2 (:) item items <|> pure [] in items
  {-# MINIMAL empty, (<|>) #-}

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
(<**>) = liftA2 (\x f -> f x)

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f x = pure f <*> x

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f x y z = liftA2 f x y <*> z

(=<<) :: Monad m => (a -> m b) -> m a -> m b
f =<< action = action >>= f

join :: Monad m => m (m a) -> m a
join action = action >>= id

when :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
{-# INLINE when #-}

ap :: Monad m => m (a -> b) -> m a -> m b
ap = liftM2 id

liftM :: Monad m => (a -> r) -> m a -> m r
liftM f ma = ma >>= \a -> return (f a)

liftM2 :: Monad m => (a -> b -> r) -> m a -> m b -> m r
liftM2 f ma mb = ma >>= \a -> liftM (f a) mb

liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f ma mb mc = ma >>= \a -> liftM2 (f a) mb mc

liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f ma mb mc md = ma >>= \a -> liftM3 (f a) mb mc md

liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f ma mb mc md me = ma >>= \a -> liftM4 (f a) mb mc md me

unIO :: IO a -> State# RealWorld -> (# State# RealWorld, a #)
unIO (IO action) = action

returnIO :: a -> IO a
returnIO x = IO (\world -> (# world, x #))
{-# INLINE returnIO #-}

bindIO :: IO a -> (a -> IO b) -> IO b
bindIO (IO action) next = IO (\world -> case action world of (# later, x #) -> unIO (next x) later)
{-# INLINE bindIO #-}

thenIO :: IO a -> IO b -> IO b
thenIO (IO action) next = IO (\world -> case action world of (# later, _ #) -> unIO next later)
{-# INLINE thenIO #-}

instance Functor IO where
  fmap f action = bindIO action (\x -> returnIO (f x))

instance Applicative IO where
  pure = returnIO
  mf <*> mx = liftA2 id mf mx
  liftA2 f mx my = bindIO mx (\x -> bindIO my (\y -> returnIO (f x y)))
  (*>) = thenIO
  {-# INLINE liftA2 #-}

instance Monad IO where
  (>>=) = bindIO
  (>>) = thenIO

instance Alternative IO where
  empty = failIO "mzero"
  (<|>) = mplusIO

instance MonadPlus IO

instance Semigroup a => Semigroup (IO a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (IO a) where
  mempty = pure mempty

instance Functor [] where
  fmap f xs = map f xs
  {-# INLINE fmap #-}

instance Applicative [] where
  pure x = [x]
  fs <*> xs = concatMap (\f -> map f xs) fs
  liftA2 f xs ys = concatMap (\x -> map (f x) ys) xs
  xs *> ys = concatMap (const ys) xs
  {-# INLINE (<*>) #-}
  {-# INLINE liftA2 #-}
  {-# INLINE (*>) #-}

instance Monad [] where
  xs >>= f = concatMap f xs
  {-# INLINE (>>=) #-}

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  (<*>) = ap
  liftA2 = liftM2

instance Monad NonEmpty where
  ~(x :| xs) >>= f = y :| (ys ++ concatMap (elements . f) xs)
    where
      y :| ys = f x
      elements ~(z :| zs) = z : zs

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  Just f <*> x = fmap f x
  Nothing <*> _ = Nothing
  liftA2 f (Just x) (Just y) = Just (f x y)
  liftA2 _ _ _ = Nothing
  Just _ *> y = y
  Nothing *> _ = Nothing

instance Monad Maybe where
  Just x >>= f = f x
  Nothing >>= _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> y = y
  x <|> _ = x

instance MonadPlus Maybe

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  (<*>) f g r = f r (g r)
  liftA2 combine f g r = combine (f r) (g r)

instance Monad ((->) r) where
  f >>= next = \r -> next (f r) r

instance Functor ((,) a) where
  fmap f (a, x) = (a, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (a', x) = (a <> a', f x)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= f = case f x of (a', y) -> (a <> a', y)

instance Functor ((,,) a b) where
  fmap f (a, b, x) = (a, b, f x)

instance (Monoid a, Monoid b) => Applicative ((,,) a b) where
  pure x = (mempty, mempty, x)
  (a, b, f) <*> (a', b', x) = (a <> a', b <> b', f x)

instance (Monoid a, Monoid b) => Monad ((,,) a b) where
  (a, b, x) >>= f = case f x of (a', b', y) -> (a <> a', b <> b', y)

instance Functor ((,,,) a b c) where
  fmap f (a, b, c, x) = (a, b, c, f x)

instance (Monoid a, Monoid b, Monoid c) => Applicative ((,,,) a b c) where
  pure x = (mempty, mempty, mempty, x)
  (a, b, c, f) <*> (a', b', c', x) = (a <> a', b <> b', c <> c', f x)

instance (Monoid a, Monoid b, Monoid c) => Monad ((,,,) a b c) where
  (a, b, c, x) >>= f = case f x of (a', b', c', y) -> (a <> a', b <> b', c <> c', y)
