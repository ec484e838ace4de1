-- | A clock that never goes back, counted from when the program first reads it.
module GHC.Clock (getMonotonicTime, getMonotonicTimeNSec) where

import GHC.IO (evaluate, unsafePerformIO)
import GHC.Word (Word64)

foreign import ccall unsafe "tenon_clock" readClock :: Int -> IO Int

monotonic :: IO Int
monotonic = readClock 1

origin :: Int
origin = unsafePerformIO monotonic
{-# NOINLINE origin #-}

-- | In seconds.
getMonotonicTime :: IO Double
getMonotonicTime = (\nanoseconds -> fromIntegral nanoseconds / 1e9) <$> getMonotonicTimeNSec

getMonotonicTimeNSec :: IO Word64
getMonotonicTimeNSec = do
  start <- evaluate origin
  now <- monotonic
  pure $! fromIntegral (now - start)
