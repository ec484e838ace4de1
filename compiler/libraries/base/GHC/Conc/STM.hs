{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Memory transactions, with their representation.
module GHC.Conc.STM
  ( STM (..), atomically, retry, orElse, throwSTM, catchSTM, unsafeIOToSTM
  , TVar (..), newTVar, newTVarIO, readTVar, readTVarIO, writeTVar
  ) where

import Data.Maybe (maybe)
import GHC.Base
import GHC.Exception.Type
import GHC.IO
import GHC.Prim.STM

newtype STM a = STM (State# RealWorld -> (# State# RealWorld, a #))

unsafeIOToSTM :: IO a -> STM a
unsafeIOToSTM (IO action) = STM action

asIO :: STM a -> IO a
asIO (STM transaction) = IO transaction

instance Functor STM where
  fmap f = unsafeIOToSTM . fmap f . asIO

instance Applicative STM where
  pure = unsafeIOToSTM . pure
  mf <*> mx = unsafeIOToSTM (asIO mf <*> asIO mx)
  liftA2 f mx my = unsafeIOToSTM (liftA2 f (asIO mx) (asIO my))
  first *> second = unsafeIOToSTM (asIO first *> asIO second)

instance Monad STM where
  first >>= next = unsafeIOToSTM (asIO first >>= asIO . next)
  (>>) = (*>)
  {-# INLINE (>>=) #-}

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

atomically :: STM a -> IO a
atomically transaction = IO (\s -> atomically# (unIO (asIO transaction)) s)

-- | Abandons the transaction, which runs again once a variable that it read has changed.
retry :: STM a
retry = STM (\s -> retry# s)

-- | Runs the second transaction if the first retries.
orElse :: STM a -> STM a -> STM a
orElse first second = STM (\s -> catchRetry# (unIO (asIO first)) (unIO (asIO second)) s)

throwSTM :: Exception e => e -> STM a
throwSTM = unsafeIOToSTM . throwIO

-- | Undoes the writes of the failed part before the handler runs.
catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM transaction handler = STM (\s -> catchSTM# (unIO (asIO transaction)) select s)
  where
    select raised = unIO (asIO (maybe (throwSTM raised) handler (fromException raised)))

data TVar a = TVar (TVar# RealWorld a)

instance Eq (TVar a) where
  TVar a == TVar b = isTrue# (sameTVar# a b)

newTVar :: a -> STM (TVar a)
newTVar = unsafeIOToSTM . newTVarIO

newTVarIO :: a -> IO (TVar a)
newTVarIO initial = IO (\s -> case newTVar# initial s of (# later, variable #) -> (# later, TVar variable #))

readTVar :: TVar a -> STM a
readTVar (TVar variable) = STM (\s -> readTVar# variable s)

readTVarIO :: TVar a -> IO a
readTVarIO (TVar variable) = IO (\s -> readTVarIO# variable s)

writeTVar :: TVar a -> a -> STM ()
writeTVar (TVar variable) value = STM (\s -> case writeTVar# variable value s of later -> (# later, () #))
