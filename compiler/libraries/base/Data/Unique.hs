-- | Values that each differ from all others made in one run.
module Data.Unique (Unique, newUnique, hashUnique) where

import GHC.IO (unsafePerformIO)
import GHC.IORef

newtype Unique = Unique Int
  deriving (Eq, Ord)

counter :: IORef Int
counter = unsafePerformIO (newIORef 0)
{-# NOINLINE counter #-}

newUnique :: IO Unique
newUnique = Unique . snd <$> atomicModifyIORef'_ counter (+ 1)

hashUnique :: Unique -> Int
hashUnique (Unique number) = number
