{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Shallow copies of unevaluated values, so that a large lazy structure can be walked many times in constant memory.
-- Evaluating a copy leaves the original as it was, and a value that is already evaluated comes back unchanged.
-- Effects under 'System.IO.Unsafe.unsafePerformIO' run once for each copy.
module Data.Dup (dup, dupIO, dupST) where

import GHC.Base
import GHC.ST

dupIO :: a -> IO a
dupIO value = IO (dup# value)
{-# INLINE dupIO #-}

dupST :: a -> ST s a
dupST value = ST (dup# value)
{-# INLINE dupST #-}

-- | Each use in the program makes its own copy, when its result is demanded.
dup :: a -> a
dup value = case runRW# (dup# value) of (# _, copy #) -> copy
{-# INLINE dup #-}
