-- | Threads and memory transactions, with their representation.
module GHC.Conc
  ( module GHC.Conc.Sync, module GHC.Conc.IO, withMVar, getAllocationCounter, setAllocationCounter
  ) where

import Control.Concurrent.MVar (withMVar)
import GHC.Conc.IO
import GHC.Conc.Sync
import System.Mem (getAllocationCounter, setAllocationCounter)
