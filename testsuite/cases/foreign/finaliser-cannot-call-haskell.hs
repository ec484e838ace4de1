-- exit: 1
-- stderr: Foreign.Concurrent
module Main (main) where

import Foreign

foreign import ccall "wrapper" wrap :: (Ptr () -> IO ()) -> IO (FinalizerPtr ())

main :: IO ()
main = do
  finaliser <- wrap (\_ -> putStrLn "never")
  _ <- newForeignPtr finaliser nullPtr
  putStrLn "made"
