-- | Computations in continuation-passing style.
module Control.Monad.Trans.Cont
  ( Cont, cont, runCont, evalCont, mapCont, withCont, reset, shift
  , ContT (..), evalContT, mapContT, withContT, callCC, resetT, shiftT, liftLocal
  ) where

import Control.Monad.Trans.Internal

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\next -> Identity (f (runIdentity . next)))

runCont :: Cont r a -> (a -> r) -> r
runCont action next = runIdentity (runContT action (Identity . next))

evalCont :: Cont r r -> r
evalCont = runIdentity . evalContT

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont = mapContT . fmap

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f action = cont (runCont action . f)

reset :: Cont r r -> Cont r' r
reset = resetT

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (evalCont . f)

evalContT :: Monad m => ContT r m r -> m r
evalContT action = runContT action return

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f action = ContT (f . runContT action)

withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f action = ContT (runContT action . f)

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC f = ContT (\next -> runContT (f (\x -> ContT (\_ -> next x))) next)

resetT :: Monad m => ContT r m r -> ContT r' m r
resetT = lift . evalContT

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (evalContT . f)

liftLocal :: Monad m => m e -> ((e -> e) -> m r -> m r) -> (e -> e) -> ContT r m a -> ContT r m a
liftLocal ask local f action = ContT (\next -> ask >>= \outer -> local f (runContT action (local (const outer) . next)))

instance Functor (ContT r m) where
  fmap f action = ContT (\next -> runContT action (next . f))

instance Applicative (ContT r m) where
  pure x = ContT (\next -> next x)
  (<*>) = ap
  first *> second = first >>= const second

instance Monad (ContT r m) where
  action >>= f = ContT (\next -> runContT action (\x -> runContT (f x) next))
  {-# INLINE (>>=) #-}

instance MonadFail m => MonadFail (ContT r m) where
  fail = ContT . const . fail

instance MonadTrans (ContT r) where
  lift action = ContT (action >>=)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO = lift . liftIO
