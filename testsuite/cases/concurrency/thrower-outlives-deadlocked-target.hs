module Main (main) where

import Control.Concurrent
import Control.Exception

-- The thrower waits on a thread that cannot be interrupted. Only that thread is told of the deadlock.
main :: IO ()
main = do
  never <- newEmptyMVar :: IO (MVar ())
  target <- uninterruptibleMask_ (forkIO (takeMVar never `catch` \BlockedIndefinitelyOnMVar -> putStrLn "target"))
  killThread target
  putStrLn "thrower"
