{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | What surrounds @main@: reporting an exception that nothing caught, and leaving with the right status.
module GHC.TopHandler
  ( runMainIO, runIO, topHandler, flushStdHandles, reportError, reportStackOverflow
  , getUncaughtExceptionHandler, setUncaughtExceptionHandler
  ) where

import GHC.Base
import GHC.Exception.Type
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.FD
import GHC.IO.Handle.Types
import GHC.IORef
import GHC.Internal.Buffer
import GHC.Num
import GHC.Prim.Concurrent
import GHC.Real
import GHC.Show

foreign import ccall unsafe "tenon_flush_standard_handles" flushStdHandles :: IO ()
foreign import ccall unsafe "tenon_finish_output" finishOutput :: Int -> IO Int
foreign import ccall unsafe "tenon_exit" exitProcess :: Int -> IO ()

runMainIO :: IO a -> IO a
runMainIO main = runIO (effect handleRuntimeEvents# >> main >> exit 0)

runIO :: IO a -> IO a
runIO action = action `catch` topHandler

-- | A negative status is a signal to die by. Output that cannot be written turns success into failure.
exit :: Int -> IO a
exit status = finishOutput status >>= exitProcess >> exit status

-- | Ends the program for an exception. One that is raised while describing it takes its place.
topHandler :: SomeException -> IO a
topHandler raised = runIO (flushStdHandles >> statusFor raised >>= exit)
{-# NOINLINE topHandler #-}

statusFor :: SomeException -> IO Int
statusFor raised
  | Just code <- fromException raised = pure $ case code of
      ExitSuccess -> 0
      ExitFailure status -> if status > -128 && status < 256 then status else 255
  | Just UserInterrupt <- asynchronous = pure (-2)
  | Just StackOverflow <- asynchronous = reportStackOverflow >> pure 2
  | Just HeapOverflow <- asynchronous = writeDiagnostic True "Heap exhausted" >> pure 251
  | Just problem <- fromException raised, isClosedOutput problem = pure 0
  | otherwise = reportError raised >> pure 1
  where
    asynchronous = fromException raised

-- | Whether the reader of standard output has gone, as @head@ does once it has enough.
isClosedOutput :: IOError -> Bool
isClosedOutput (IOError (Just handle) _ _ _ (Just errno) _) = handle == stdout && fromIntegral errno == brokenPipe
  where
    brokenPipe = 32 :: Int
isClosedOutput _ = False

reportStackOverflow :: IO ()
reportStackOverflow = writeDiagnostic True "Stack space overflow: use `+RTS -Ksize -RTS' to increase it."

reportError :: SomeException -> IO ()
reportError raised = getUncaughtExceptionHandler >>= \handler -> handler raised

uncaughtExceptionHandler :: IORef (SomeException -> IO ())
uncaughtExceptionHandler = unsafePerformIO (newIORef (\raised -> flushStdHandles >> writeDiagnostic True (show raised)))
{-# NOINLINE uncaughtExceptionHandler #-}

getUncaughtExceptionHandler :: IO (SomeException -> IO ())
getUncaughtExceptionHandler = readIORef uncaughtExceptionHandler

setUncaughtExceptionHandler :: (SomeException -> IO ()) -> IO ()
setUncaughtExceptionHandler = writeIORef uncaughtExceptionHandler
