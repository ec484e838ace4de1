-- A full stack raises an exception that can be caught, more than once and in any thread, and the program goes on.
-- args: +RTS -K256k -RTS
import Control.Concurrent
import Control.Exception
import Control.Monad

{-# NOINLINE depth #-}
depth :: Int -> Int
depth n = if n == 0 then 0 else (depth (n - 1) * 3 + 1) `rem` 1000003

attempt :: Int -> IO ()
attempt value = try (evaluate value) >>= \outcome -> print (outcome :: Either AsyncException Int)

main :: IO ()
main = do
  forM_ [100, 10000000, 200, 20000000] (attempt . depth)
  done <- newEmptyMVar
  _ <- forkIO (attempt (depth 30000000) >> putMVar done ())
  takeMVar done
  print (length (show (product [1 .. 300 :: Integer])))
