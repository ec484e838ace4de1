-- | Semaphores from which a thread takes any quantity. Those that wait are served in order.
module Control.Concurrent.QSemN (QSemN, newQSemN, waitQSemN, signalQSemN) where

import GHC.IO
import GHC.MVar

newtype QSemN = QSemN (MVar State)

-- | What is available, and the queue of waiters: its front, and its back reversed.
data State = State !Int [Waiter] [Waiter]

-- | The gate is filled by whichever comes first: the grant, or the waiter giving up.
data Waiter = Waiter !Int !(MVar ())

newQSemN :: Int -> IO QSemN
newQSemN available
  | available < 0 = fail "newQSemN: Initial quantity must be non-negative"
  | otherwise = QSemN <$> newMVar (State available [] [])

waitQSemN :: QSemN -> Int -> IO ()
waitQSemN semaphore@(QSemN lock) wanted = mask_ $ do
  State available front back <- takeMVar lock
  if wanted <= available
    then putMVar lock $! State (available - wanted) front back
    else do
      gate <- newEmptyMVar
      putMVar lock $! State available front (Waiter wanted gate : back)
      readMVar gate `onException` do
        withdrawn <- tryPutMVar gate ()
        signalQSemN semaphore (if withdrawn then 0 else wanted)

signalQSemN :: QSemN -> Int -> IO ()
signalQSemN (QSemN lock) released = uninterruptibleMask_ $ do
  State available front back <- takeMVar lock
  grant (available + released) front back >>= putMVar lock

grant :: Int -> [Waiter] -> [Waiter] -> IO State
grant available [] [] = pure (State available [] [])
grant available [] back = grant available (reverse back) []
grant available front@(Waiter wanted gate : rest) back
  | wanted <= available =
      tryPutMVar gate () >>= \taken -> grant (if taken then available - wanted else available) rest back
  | otherwise =
      isEmptyMVar gate >>= \waiting -> if waiting then pure (State available front back) else grant available rest back
