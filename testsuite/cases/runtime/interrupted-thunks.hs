-- Thunks that an asynchronous exception interrupts go on where they stopped: inner or outer first, in another thread,
-- after a collection, and when interrupted again. A synchronous exception is raised again.
import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.IORef
import System.IO.Unsafe (unsafeInterleaveIO)
import System.Mem (performMajorGC)

-- | A thunk that counts its start, says that it has started, and waits for its value.
gated :: IORef Int -> MVar () -> MVar Int -> IO Int
gated starts started gate = unsafeInterleaveIO (modifyIORef' starts (+ 1) >> putMVar started () >> takeMVar gate)

interruptWhile :: MVar () -> a -> IO ()
interruptWhile started value = do
  done <- newEmptyMVar
  thread <- forkFinally (evaluate value) (putMVar done . either show (const "finished"))
  takeMVar started >> yield >> killThread thread
  takeMVar done >>= putStrLn

{-# NOINLINE layer #-}
layer :: Int -> Int -> Int
layer factor inner = if inner < 0 then throw Overflow else factor * inner + 1

main :: IO ()
main = forM_ [([0, 1, 2], 5), ([2, 0, 1], 6), ([1, 2, 0], 7), ([2, 1, 0], -1)] $ \(order, answer) -> do
  starts <- newIORef 0
  [started, again] <- replicateM 2 newEmptyMVar
  [gate, laterGate] <- replicateM 2 newEmptyMVar
  inner <- gated starts started gate
  later <- gated starts again laterGate
  let middle = layer 10 inner
      outer = layer 100 middle + later
  interruptWhile started outer
  performMajorGC
  putMVar gate answer
  when (answer == 6) (interruptWhile again outer)
  putMVar laterGate 1000000
  forM_ order $ \index -> do
    outcome <- try (evaluate ([inner, middle, outer] !! index))
    print (outcome :: Either ArithException Int)
    performMajorGC
  readIORef starts >>= print
