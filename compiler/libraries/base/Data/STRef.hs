-- | Mutable variables in the strict state-thread monad.
module Data.STRef (STRef, newSTRef, readSTRef, writeSTRef, modifySTRef, modifySTRef') where

import GHC.ST
import GHC.STRef

-- | The primed form evaluates the new value.
modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef ref f = readSTRef ref >>= \old -> writeSTRef ref (f old)
modifySTRef' ref f = readSTRef ref >>= \old -> writeSTRef ref $! f old
