-- | Unbounded transactional queues: a list to read from, and a reversed one to write to.
module Control.Concurrent.STM.TQueue
  ( TQueue, newTQueue, newTQueueIO, readTQueue, tryReadTQueue, flushTQueue, peekTQueue, tryPeekTQueue
  , writeTQueue, unGetTQueue, isEmptyTQueue
  ) where

import Control.Concurrent.STM.TVar
import Control.Monad (unless)
import Data.Maybe (listToMaybe)
import GHC.Conc.STM

data TQueue a = TQueue {front :: !(TVar [a]), back :: !(TVar [a])}
  deriving (Eq)

newTQueue :: STM (TQueue a)
newTQueue = unsafeIOToSTM newTQueueIO

newTQueueIO :: IO (TQueue a)
newTQueueIO = TQueue <$> newTVarIO [] <*> newTVarIO []

-- | The items at the front, which is refilled if it is empty.
ready :: TQueue a -> STM [a]
ready queue = readTVar (front queue) >>= \items -> if null items then refill else pure items
  where
    refill = do
      items <- reverse <$> takeAll (back queue)
      items <$ unless (null items) (writeTVar (front queue) items)

-- | Writes only where there is something to take, so that no waiting thread is woken for nothing.
takeAll :: TVar [a] -> STM [a]
takeAll variable = readTVar variable >>= \items -> items <$ unless (null items) (writeTVar variable [])

readTQueue, peekTQueue :: TQueue a -> STM a
readTQueue queue = tryReadTQueue queue >>= maybe retry pure
peekTQueue queue = tryPeekTQueue queue >>= maybe retry pure

tryReadTQueue, tryPeekTQueue :: TQueue a -> STM (Maybe a)
tryReadTQueue queue = do
  items <- ready queue
  case items of
    [] -> pure Nothing
    first : rest -> Just first <$ writeTVar (front queue) rest
tryPeekTQueue = fmap listToMaybe . ready

-- | Takes all that the queue holds, without waiting.
flushTQueue :: TQueue a -> STM [a]
flushTQueue queue = (\early late -> early ++ reverse late) <$> takeAll (front queue) <*> takeAll (back queue)

writeTQueue, unGetTQueue :: TQueue a -> a -> STM ()
writeTQueue queue value = modifyTVar' (back queue) (value :)
unGetTQueue queue value = modifyTVar' (front queue) (value :)

isEmptyTQueue :: TQueue a -> STM Bool
isEmptyTQueue queue =
  readTVar (front queue) >>= \items -> if null items then null <$> readTVar (back queue) else pure False
