{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Asking for a garbage collection, and how much has been allocated.
module System.Mem (performGC, performMajorGC, performMinorGC, getAllocationCounter, setAllocationCounter) where

import GHC.Base (IO (..), Int (I#), allocatedBytes#, performGC#)
import GHC.IO (unsafePerformIO)
import GHC.IORef
import GHC.Int (Int64)
import GHC.Internal.Buffer (effect)

performGC, performMajorGC, performMinorGC :: IO ()
performGC = performMajorGC
performMajorGC = effect (performGC# 1#)
performMinorGC = effect (performGC# 0#)

allocated :: IO Int64
allocated = IO (\s -> case allocatedBytes# s of (# later, bytes #) -> (# later, fromIntegral (I# bytes) #))

counterAtStart :: IORef Int64
counterAtStart = unsafePerformIO (newIORef 0)
{-# NOINLINE counterAtStart #-}

-- | Counts down by each byte allocated. All threads share the one counter.
getAllocationCounter :: IO Int64
getAllocationCounter = (-) <$> readIORef counterAtStart <*> allocated

setAllocationCounter :: Int64 -> IO ()
setAllocationCounter value = allocated >>= \bytes -> writeIORef counterAtStart $! value + bytes
