-- More threads than stack areas each wait deep in a recursion, across collections; so does the main thread.
import Control.Concurrent
import Control.Monad
import System.Mem (performMajorGC)

descend :: MVar () -> Int -> IO [Int]
descend gate 0 = [] <$ readMVar gate
descend gate n = do
  let mine = show n
  rest <- length mine `seq` descend gate (n - 1)
  when (n `rem` 16 == 0) yield
  pure $! read mine : rest

main :: IO ()
main = do
  gate <- newEmptyMVar
  results <- forM [1 .. 300] $ \n -> do
    result <- newEmptyMVar
    _ <- forkIO (descend gate (n `rem` 50) >>= putMVar result . sum)
    pure result
  yield >> performMajorGC >> putMVar gate ()
  mapM takeMVar results >>= print . sum
  channel <- newEmptyMVar
  _ <- forkIO (mapM_ (putMVar channel) [1 .. 2000 :: Int])
  replicateM 2000 (takeMVar channel) >>= print . sum
