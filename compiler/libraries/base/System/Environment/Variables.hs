-- | Single environment variables, through the C library.
module System.Environment.Variables (lookupEnv, setVariable, unsetEnv, checkErrno) where

import Data.Functor (void)
import GHC.IO.Exception
import GHC.Internal.CInt
import GHC.Internal.CText
import GHC.Ptr

foreign import ccall unsafe "getenv" getenv :: Ptr () -> IO (Ptr ())
foreign import ccall unsafe "setenv" setenv :: Ptr () -> Ptr () -> CInt -> IO CInt
foreign import ccall unsafe "unsetenv" unsetenv :: Ptr () -> IO CInt
foreign import ccall unsafe "tenon_get_errno" currentErrno :: IO Int

withText :: String -> (Ptr () -> IO a) -> IO a
withText text use = withEncoded fileNameCode text (\bytes _ -> use bytes)

-- | Throws the error in @errno@ where the call returns a negative number.
checkErrno :: (Ord a, Num a) => String -> IO a -> IO a
checkErrno location call = do
  result <- call
  if result >= 0
    then pure result
    else currentErrno >>= \code -> ioError (failureToIOError location code Nothing Nothing)

lookupEnv :: String -> IO (Maybe String)
lookupEnv name = do
  value <- withText name getenv
  if value == nullPtr then pure Nothing else Just <$> peekTerminated fileNameCode value

-- | Takes whether to replace a value that is there.
setVariable :: String -> String -> Bool -> IO ()
setVariable name value replace = withText name $ \key -> withText value $ \text ->
  void (checkErrno "setEnv" (setenv key text (if replace then 1 else 0)))

unsetEnv :: String -> IO ()
unsetEnv name = withText name (void . checkErrno "unsetEnv" . unsetenv)
