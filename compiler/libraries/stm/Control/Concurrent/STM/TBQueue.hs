-- | Transactional queues with a capacity, at which writers wait.
module Control.Concurrent.STM.TBQueue
  ( TBQueue, newTBQueue, newTBQueueIO, readTBQueue, tryReadTBQueue, flushTBQueue, peekTBQueue, tryPeekTBQueue
  , writeTBQueue, unGetTBQueue, lengthTBQueue, isEmptyTBQueue, isFullTBQueue
  ) where

import Control.Concurrent.STM.TQueue
import Control.Concurrent.STM.TVar
import Control.Monad (unless)
import GHC.Conc.STM
import Numeric.Natural (Natural)

data TBQueue a = TBQueue {items :: !(TQueue a), used :: !(TVar Int), capacity :: !Int}
  deriving (Eq)

newTBQueue :: Natural -> STM (TBQueue a)
newTBQueue = unsafeIOToSTM . newTBQueueIO

newTBQueueIO :: Natural -> IO (TBQueue a)
newTBQueueIO limit =
  TBQueue <$> newTQueueIO <*> newTVarIO 0 <*> pure (fromIntegral (min limit (fromIntegral (maxBound :: Int))))

readTBQueue, peekTBQueue :: TBQueue a -> STM a
readTBQueue queue = tryReadTBQueue queue >>= maybe retry pure
peekTBQueue = peekTQueue . items

tryReadTBQueue, tryPeekTBQueue :: TBQueue a -> STM (Maybe a)
tryReadTBQueue queue = tryReadTQueue (items queue) >>= traverse (<$ modifyTVar' (used queue) (subtract 1))
tryPeekTBQueue = tryPeekTQueue . items

-- | Takes all that the queue holds, without waiting.
flushTBQueue :: TBQueue a -> STM [a]
flushTBQueue queue = flushTQueue (items queue) >>= \taken -> taken <$ unless (null taken) (writeTVar (used queue) 0)

writeTBQueue, unGetTBQueue :: TBQueue a -> a -> STM ()
writeTBQueue queue value = claim queue >> writeTQueue (items queue) value
unGetTBQueue queue value = claim queue >> unGetTQueue (items queue) value

-- | Waits for a free place.
claim :: TBQueue a -> STM ()
claim queue =
  readTVar (used queue) >>= \count -> if count >= capacity queue then retry else writeTVar (used queue) $! count + 1

lengthTBQueue :: TBQueue a -> STM Natural
lengthTBQueue = fmap fromIntegral . readTVar . used

isEmptyTBQueue, isFullTBQueue :: TBQueue a -> STM Bool
isEmptyTBQueue = fmap (== 0) . readTVar . used
isFullTBQueue queue = (>= capacity queue) <$> readTVar (used queue)
