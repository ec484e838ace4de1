{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Mutable variables in 'ST', with their representation.
module GHC.STRef (STRef (..), newSTRef, readSTRef, writeSTRef) where

import GHC.Base
import GHC.ST

data STRef s a = STRef (MutVar# s a)

instance Eq (STRef s a) where
  STRef a == STRef b = isTrue# (sameMutVar# a b)

newSTRef :: a -> ST s (STRef s a)
newSTRef initial = ST (\s -> case newMutVar# initial s of (# later, variable #) -> (# later, STRef variable #))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef variable) = ST (\s -> readMutVar# variable s)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef variable) value = ST (\s -> case writeMutVar# variable value s of later -> (# later, () #))
