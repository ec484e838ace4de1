{-# LANGUAGE MagicHash #-}

-- | Waiting for time to pass and for file descriptors, while other threads run.
module GHC.Conc.IO
  ( threadDelay, registerDelay, threadWaitRead, threadWaitWrite, threadWaitReadSTM, threadWaitWriteSTM, closeFdWith
  ) where

import GHC.Base (Int (I#))
import GHC.Conc.Sync
import GHC.Internal.Buffer (effect)
import GHC.Internal.CInt
import GHC.Prim.Concurrent

threadWaitRead, threadWaitWrite :: Fd -> IO ()
threadWaitRead file = case fromIntegral file of I# descriptor -> effect (waitRead# descriptor)
threadWaitWrite file = case fromIntegral file of I# descriptor -> effect (waitWrite# descriptor)

-- | A variable that a new thread sets once an action has returned.
flagAfter :: IO () -> IO (TVar Bool, ThreadId)
flagAfter wait = do
  flag <- newTVarIO False
  waiter <- forkIOWithUnmask (\unmask -> unmask wait >> atomically (writeTVar flag True))
  pure (flag, waiter)

-- | A variable that becomes true after so many microseconds.
registerDelay :: Int -> IO (TVar Bool)
registerDelay microseconds = fst <$> flagAfter (threadDelay microseconds)

-- | A transaction that waits for the descriptor, and an action that ends the interest in it.
threadWaitReadSTM, threadWaitWriteSTM :: Fd -> IO (STM (), IO ())
threadWaitReadSTM = asTransaction . threadWaitRead
threadWaitWriteSTM = asTransaction . threadWaitWrite

asTransaction :: IO () -> IO (STM (), IO ())
asTransaction wait = do
  (flag, waiter) <- flagAfter wait
  pure (readTVar flag >>= \ready -> if ready then pure () else retry, killThread waiter)

closeFdWith :: (Fd -> IO ()) -> Fd -> IO ()
closeFdWith close = close
