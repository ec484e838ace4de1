-- Threads that need a thunk which another is evaluating wait for it, and it is evaluated once.
import Control.Concurrent
import Control.Monad
import Data.IORef
import System.IO.Unsafe (unsafePerformIO)

main :: IO ()
main = do
  count <- newIORef (0 :: Int)
  let shared = unsafePerformIO (modifyIORef' count (+ 1) >> threadDelay 3000 >> pure (42 :: Int))
  results <- forM [1 .. 5] $ \n -> do
    result <- newEmptyMVar
    _ <- forkIO (putMVar result $! shared + n)
    pure result
  mapM takeMVar results >>= print
  readIORef count >>= print
