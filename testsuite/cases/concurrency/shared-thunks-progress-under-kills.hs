module Main (main) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.IORef

-- | Two rivals interrupt each other while both force one chain of thunks. A thread that is interrupted as it waits for
-- the other's thunk must not wait again when its work is resumed.
duel :: IO Bool
duel = do
  score <- newIORef (0 :: Integer)
  seats@[left, right] <- replicateM 2 newEmptyMVar
  let strike rival = throwTo rival Overflow >> atomicModifyIORef score (\n -> (n + 1, n)) >>= evaluate
      fight unmask rival = unmask (forever (strike rival)) `catch` \Overflow -> fight unmask rival
      enter seat = mask_ (forkIOWithUnmask (\unmask -> uninterruptibleMask_ (readMVar seat) >>= fight unmask))
  rivals <- mapM enter [left, right]
  zipWithM_ putMVar seats (reverse rivals)
  threadDelay 300000
  outcome <- readIORef score >>= evaluate . (>= 0)
  outcome <$ mapM_ killThread rivals

main :: IO ()
main = replicateM 4 duel >>= print
