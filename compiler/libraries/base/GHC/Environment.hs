-- | The command line, which a program may replace for a while.
module GHC.Environment (getFullArgs, commandLine, peekStrings) where

import GHC.Base (liftA2)
import GHC.IO (unsafePerformIO)
import GHC.IORef
import GHC.Internal.CText
import GHC.Ptr

foreign import ccall unsafe "tenon_argument" argument :: Int -> IO (Ptr ())

-- | The strings at the indices from zero up to the first null pointer.
peekStrings :: (Int -> IO (Ptr ())) -> IO [String]
peekStrings pointerAt = go 0
  where
    go index = do
      text <- pointerAt index
      if text == nullPtr then pure [] else liftA2 (:) (peekTerminated fileNameCode text) (go (index + 1))

-- | The program's name, then its arguments.
commandLine :: IORef [String]
commandLine = unsafePerformIO (peekStrings argument >>= newIORef)
{-# NOINLINE commandLine #-}

-- | The arguments that the program was started with.
getFullArgs :: IO [String]
getFullArgs = drop 1 <$> peekStrings argument
