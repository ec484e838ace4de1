{-# LANGUAGE RoleAnnotations #-}

-- | A synchronising variable in any primitive monad.
module Data.Primitive.MVar
  ( MVar, newMVar, newEmptyMVar, isEmptyMVar, putMVar, readMVar, takeMVar, tryPutMVar, tryReadMVar, tryTakeMVar
  ) where

import Control.Concurrent.MVar qualified as IO
import Control.Monad.Primitive

type role MVar nominal representational

newtype MVar s a = MVar (IO.MVar a) deriving (Eq)

newEmptyMVar :: PrimMonad m => m (MVar (PrimState m) a)
newEmptyMVar = unsafeIOToPrim (MVar <$> IO.newEmptyMVar)

newMVar :: PrimMonad m => a -> m (MVar (PrimState m) a)
newMVar x = unsafeIOToPrim (MVar <$> IO.newMVar x)

putMVar :: PrimMonad m => MVar (PrimState m) a -> a -> m ()
putMVar (MVar cell) x = unsafeIOToPrim (IO.putMVar cell x)

takeMVar, readMVar :: PrimMonad m => MVar (PrimState m) a -> m a
takeMVar (MVar cell) = unsafeIOToPrim (IO.takeMVar cell)
readMVar (MVar cell) = unsafeIOToPrim (IO.readMVar cell)

isEmptyMVar :: PrimMonad m => MVar (PrimState m) a -> m Bool
isEmptyMVar (MVar cell) = unsafeIOToPrim (IO.isEmptyMVar cell)

tryPutMVar :: PrimMonad m => MVar (PrimState m) a -> a -> m Bool
tryPutMVar (MVar cell) x = unsafeIOToPrim (IO.tryPutMVar cell x)

tryTakeMVar, tryReadMVar :: PrimMonad m => MVar (PrimState m) a -> m (Maybe a)
tryTakeMVar (MVar cell) = unsafeIOToPrim (IO.tryTakeMVar cell)
tryReadMVar (MVar cell) = unsafeIOToPrim (IO.tryReadMVar cell)
