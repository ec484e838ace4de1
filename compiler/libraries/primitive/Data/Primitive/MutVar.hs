{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | A mutable variable in any primitive monad.
module Data.Primitive.MutVar
  ( MutVar (..), newMutVar, readMutVar, writeMutVar, modifyMutVar, modifyMutVar'
  , atomicModifyMutVar, atomicModifyMutVar'
  ) where

import Control.Monad.Primitive
import GHC.Exts

data MutVar s a = MutVar (MutVar# s a)

instance Eq (MutVar s a) where
  MutVar one == MutVar other = isTrue# (sameMutVar# one other)

newMutVar :: PrimMonad m => a -> m (MutVar (PrimState m) a)
newMutVar x = primitive (\s -> case newMutVar# x s of (# later, cell #) -> (# later, MutVar cell #))

readMutVar :: PrimMonad m => MutVar (PrimState m) a -> m a
readMutVar (MutVar cell) = primitive (readMutVar# cell)

writeMutVar :: PrimMonad m => MutVar (PrimState m) a -> a -> m ()
writeMutVar (MutVar cell) x = primitive_ (writeMutVar# cell x)

modifyMutVar, modifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> a) -> m ()
modifyMutVar variable f = stToPrim (readMutVar variable >>= writeMutVar variable . f)
modifyMutVar' variable f = stToPrim (readMutVar variable >>= \x -> writeMutVar variable $! f x)

atomicModifyMutVar, atomicModifyMutVar' :: PrimMonad m => MutVar (PrimState m) a -> (a -> (a, b)) -> m b
atomicModifyMutVar (MutVar cell) f = primitive (atomicModifyMutVar# cell f)
atomicModifyMutVar' variable f =
  atomicModifyMutVar variable (\x -> case f x of (!new, result) -> (new, result)) >>= evalPrim
