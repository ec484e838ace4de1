-- args: 600000 4 1000
-- Passes numbers through transactional queues, for each capacity that follows the total number of elements.
module Main (main) where

import Control.Concurrent (forkIO)
import Control.Concurrent.STM
import Control.Monad (forM_, replicateM_)
import System.Environment (getArgs)

main :: IO ()
main = do
  total : capacities <- map read <$> getArgs
  forM_ capacities $ \capacity -> do
    bounded <- newTBQueueIO (fromIntegral capacity)
    channel <- newTChanIO
    received <- newTVarIO 0
    _ <- forkIO (forM_ [1 .. total] (atomically . writeTBQueue bounded))
    _ <- forkIO (replicateM_ total (atomically (readTBQueue bounded >>= writeTChan channel)))
    replicateM_ total (atomically (readTChan channel >>= modifyTVar' received . (+)))
    readTVarIO received >>= print
