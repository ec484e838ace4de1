-- | Threads and memory transactions, with their representation.
module GHC.Conc (module GHC.Conc.Sync, module GHC.Conc.STM, module GHC.Conc.IO, withMVar) where

import Control.Concurrent.MVar (withMVar)
import GHC.Conc.IO
import GHC.Conc.STM
import GHC.Conc.Sync
