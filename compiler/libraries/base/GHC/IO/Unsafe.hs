{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Effects out of order. No two threads ever evaluate one thunk, so the dupable forms are the plain ones.
module GHC.IO.Unsafe
  ( unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeDupableInterleaveIO, noDuplicate
  ) where

import GHC.Base
import GHC.ST

-- | 'lazy' keeps the result from being evaluated before the effects that precede it.
unsafePerformIO, unsafeDupablePerformIO :: IO a -> a
unsafePerformIO (IO action) = case runRW# action of (# _, result #) -> lazy result
unsafeDupablePerformIO = unsafePerformIO

-- | Runs the action only when its result is demanded.
unsafeInterleaveIO, unsafeDupableInterleaveIO :: IO a -> IO a
unsafeInterleaveIO (IO action) = case unsafeInterleaveST (ST action) of ST delayed -> IO delayed
unsafeDupableInterleaveIO = unsafeInterleaveIO

noDuplicate :: IO ()
noDuplicate = pure ()
