-- | The monad of memory transactions.
module Control.Monad.STM (STM, atomically, retry, orElse, check, throwSTM, catchSTM) where

import Control.Monad (unless)
import GHC.Conc.STM

-- | Retries unless the condition holds.
check :: Bool -> STM ()
check holds = unless holds retry
