-- | Transactional semaphores.
module Control.Concurrent.STM.TSem (TSem, newTSem, waitTSem, signalTSem, signalTSemN) where

import Control.Concurrent.STM.TVar
import Control.Monad.STM
import Numeric.Natural (Natural)

newtype TSem = TSem (TVar Integer)
  deriving (Eq)

newTSem :: Integer -> STM TSem
newTSem !available = TSem <$> newTVar available

waitTSem, signalTSem :: TSem -> STM ()
waitTSem (TSem available) = readTVar available >>= \count -> check (count > 0) >> (writeTVar available $! count - 1)
signalTSem = signalTSemN 1

signalTSemN :: Natural -> TSem -> STM ()
signalTSemN released (TSem available) = modifyTVar' available (+ toInteger released)
