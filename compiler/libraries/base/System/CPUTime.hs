-- | The processor time that the program has used, in picoseconds.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

foreign import ccall unsafe "tenon_clock" readClock :: Int -> IO Int

getCPUTime :: IO Integer
getCPUTime = (\nanoseconds -> toInteger nanoseconds * cpuTimePrecision) <$> readClock processClock
  where
    processClock = 2

cpuTimePrecision :: Integer
cpuTimePrecision = 1000
