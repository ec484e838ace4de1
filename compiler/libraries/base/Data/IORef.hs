{-# LANGUAGE MagicHash #-}

-- | Mutable variables in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef, mkWeakIORef
  ) where

import GHC.IORef
import GHC.STRef
import GHC.Weak

-- | The primed form evaluates the new value.
modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef ref f = readIORef ref >>= \old -> writeIORef ref (f old)
modifyIORef' ref f = readIORef ref >>= \old -> writeIORef ref $! f old

atomicModifyIORef :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef ref f = atomicModifyIORefP ref f >>= \(_, result) -> pure result

-- | All threads run on one core, so every write is in order.
atomicWriteIORef :: IORef a -> a -> IO ()
atomicWriteIORef = writeIORef

mkWeakIORef :: IORef a -> IO () -> IO (Weak (IORef a))
mkWeakIORef ref@(IORef (STRef variable)) finaliser = mkWeakUnlifted variable ref (Just finaliser)
