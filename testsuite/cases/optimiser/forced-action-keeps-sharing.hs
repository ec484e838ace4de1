-- ghc: -O2 repeats the work
-- An action that is evaluated before it is passed on may still run many times, so no work moves into it.
import Data.IORef
import System.Environment
import System.IO.Unsafe

{-# NOINLINE work #-}
work :: IORef Int -> Int -> Int
work count x = unsafePerformIO (modifyIORef' count (+ 1) >> pure (x + 1))

{-# NOINLINE thrice #-}
thrice :: IO a -> IO a
thrice action = action >> action >> action

main :: IO ()
main = do
  n <- length <$> getArgs
  count <- newIORef 0
  total <- newIORef 0
  let step = work count n
  thrice (modifyIORef' total (+ step))
  readIORef total >>= print
  readIORef count >>= print
