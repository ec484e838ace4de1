-- | Mutable arrays in the 'ST' monad.
module Data.Array.ST (STArray, STUArray, module Data.Array.MArray, runSTArray, runSTUArray) where

import Control.Monad.ST (ST, runST)
import Data.Array.Internal.Unboxed (STUArray, UArray, unsafeFreezeSTUArray)
import Data.Array.MArray
import GHC.Arr (Array, STArray, unsafeFreezeSTArray)

-- | Freezes the result without copying it.
runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray action = runST (action >>= unsafeFreezeSTArray)
{-# INLINE runSTArray #-}

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray action = runST (action >>= unsafeFreezeSTUArray)
{-# INLINE runSTUArray #-}
