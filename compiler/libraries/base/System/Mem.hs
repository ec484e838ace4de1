{-# LANGUAGE MagicHash #-}

-- | Asking for a garbage collection.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import GHC.Internal.Buffer (effect)
import GHC.Prim (performGC#)

performGC, performMajorGC, performMinorGC :: IO ()
performGC = performMajorGC
performMajorGC = effect (performGC# 1#)
performMinorGC = effect (performGC# 0#)
