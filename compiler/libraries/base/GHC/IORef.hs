{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Mutable variables in 'IO', with their representation.
module GHC.IORef
  ( IORef (..), newIORef, readIORef, writeIORef
  , atomicModifyIORef2Lazy, atomicModifyIORef2, atomicModifyIORefP, atomicModifyIORef', atomicModifyIORef'_
  , atomicModifyIORefLazy_, atomicSwapIORef
  ) where

import GHC.Base
import GHC.IO
import GHC.Prim.Compound
import GHC.STRef

newtype IORef a = IORef (STRef RealWorld a)

instance Eq (IORef a) where
  IORef a == IORef b = a == b

newIORef :: a -> IO (IORef a)
newIORef initial = stToIO (newSTRef initial) >>= \ref -> pure (IORef ref)

readIORef :: IORef a -> IO a
readIORef (IORef ref) = stToIO (readSTRef ref)

writeIORef :: IORef a -> a -> IO ()
writeIORef (IORef ref) value = stToIO (writeSTRef ref value)

-- | Stores the first component of the function's result. Returns the old value and that result.
atomicModifyIORef2Lazy, atomicModifyIORef2 :: IORef a -> (a -> (a, b)) -> IO (a, (a, b))
atomicModifyIORef2Lazy (IORef (STRef variable)) f =
  IO (\s -> case atomicModifyMutVar2# variable f s of (# later, old, result #) -> (# later, (old, result) #))
atomicModifyIORef2 ref f = atomicModifyIORef2Lazy ref f >>= \both@(_, (_, _)) -> pure both

atomicModifyIORefP :: IORef a -> (a -> (a, b)) -> IO (a, b)
atomicModifyIORefP ref f = atomicModifyIORef2 ref f >>= \(_, result) -> pure result

-- | Evaluates both the new value and the result.
atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef' ref f = atomicModifyIORefP ref f >>= \(!_, !result) -> pure result

-- | Return the old value and the new one.
atomicModifyIORefLazy_, atomicModifyIORef'_ :: IORef a -> (a -> a) -> IO (a, a)
atomicModifyIORefLazy_ (IORef (STRef variable)) f =
  IO (\s -> case atomicModifyMutVar_# variable f s of (# later, old, new #) -> (# later, (old, new) #))
atomicModifyIORef'_ ref f = atomicModifyIORefLazy_ ref f >>= \both@(_, !_) -> pure both

-- | Threads switch only where the program allocates or loops, so not between these two steps.
atomicSwapIORef :: IORef a -> a -> IO a
atomicSwapIORef (IORef (STRef variable)) new = IO $ \s -> case readMutVar# variable s of
  (# between, old #) -> case writeMutVar# variable new between of later -> (# later, old #)
{-# NOINLINE atomicSwapIORef #-}
