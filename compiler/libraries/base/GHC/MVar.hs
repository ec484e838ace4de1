{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Variables that are full or empty, with their representation. Waiting threads are served in order.
module GHC.MVar
  ( MVar (..), newEmptyMVar, newMVar, takeMVar, readMVar, putMVar, tryTakeMVar, tryReadMVar, tryPutMVar, isEmptyMVar
  , addMVarFinalizer
  ) where

import Data.Functor (void)
import GHC.Base
import GHC.Prim.Concurrent
import GHC.Weak

data MVar a = MVar (MVar# RealWorld a)

instance Eq (MVar a) where
  MVar a == MVar b = isTrue# (sameMVar# a b)

newEmptyMVar :: IO (MVar a)
newEmptyMVar = IO (\s -> case newMVar# s of (# later, variable #) -> (# later, MVar variable #))

newMVar :: a -> IO (MVar a)
newMVar value = newEmptyMVar >>= \variable -> variable <$ putMVar variable value

takeMVar, readMVar :: MVar a -> IO a
takeMVar (MVar variable) = IO (\s -> takeMVar# variable s)
readMVar (MVar variable) = IO (\s -> readMVar# variable s)

putMVar :: MVar a -> a -> IO ()
putMVar (MVar variable) value = IO (\s -> case putMVar# variable value s of later -> (# later, () #))

tryTakeMVar, tryReadMVar :: MVar a -> IO (Maybe a)
tryTakeMVar (MVar variable) = ifFull (tryTakeMVar# variable)
tryReadMVar (MVar variable) = ifFull (tryReadMVar# variable)

ifFull :: (State# RealWorld -> (# State# RealWorld, Int#, a #)) -> IO (Maybe a)
ifFull look = IO $ \s -> case look s of
  (# later, 0#, _ #) -> (# later, Nothing #)
  (# later, _, value #) -> (# later, Just value #)
{-# INLINE ifFull #-}

tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar (MVar variable) value = test (tryPutMVar# variable value)

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar (MVar variable) = test (isEmptyMVar# variable)

test :: (State# RealWorld -> (# State# RealWorld, Int# #)) -> IO Bool
test operation = IO (\s -> case operation s of (# later, flag #) | !answer <- isTrue# flag -> (# later, answer #))
{-# INLINE test #-}

addMVarFinalizer :: MVar a -> IO () -> IO ()
addMVarFinalizer (MVar variable) finaliser = void $ mkWeakUnlifted variable () (Just finaliser)
