-- | C's @errno@, and exceptions made from it.
module Foreign.C.Error
  ( module Foreign.C.Error.Codes, getErrno, resetErrno, errnoToIOError, throwErrno
  , throwErrnoIf, throwErrnoIf_, throwErrnoIfRetry, throwErrnoIfRetry_
  , throwErrnoIfMinus1, throwErrnoIfMinus1_, throwErrnoIfMinus1Retry, throwErrnoIfMinus1Retry_
  , throwErrnoIfNull, throwErrnoIfNullRetry
  , throwErrnoIfRetryMayBlock, throwErrnoIfRetryMayBlock_, throwErrnoIfMinus1RetryMayBlock
  , throwErrnoIfMinus1RetryMayBlock_, throwErrnoIfNullRetryMayBlock
  , throwErrnoPath, throwErrnoPathIf, throwErrnoPathIf_, throwErrnoPathIfNull, throwErrnoPathIfMinus1
  , throwErrnoPathIfMinus1_
  ) where

import Data.Functor (void)
import Foreign.C.Error.Codes
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.Ptr

foreign import ccall unsafe "tenon_get_errno" currentErrno :: IO Int
foreign import ccall unsafe "tenon_set_errno" setErrno :: Int -> IO ()

getErrno :: IO Errno
getErrno = Errno . fromIntegral <$> currentErrno

resetErrno :: IO ()
resetErrno = setErrno 0

errnoToIOError :: String -> Errno -> Maybe Handle -> Maybe String -> IOError
errnoToIOError location (Errno code) = failureToIOError location (fromIntegral code)

throwAbout :: Maybe FilePath -> String -> IO a
throwAbout file location = getErrno >>= \code -> ioError (errnoToIOError location code Nothing file)

throwErrno :: String -> IO a
throwErrno = throwAbout Nothing

throwErrnoPath :: String -> FilePath -> IO a
throwErrnoPath location file = throwAbout (Just file) location

-- | Runs a call, and an alternative where its result says that it failed.
onFailure :: (a -> Bool) -> IO a -> IO a -> IO a
onFailure failed call alternative = call >>= \result -> if failed result then alternative else pure result

isMinus1 :: (Eq a, Num a) => a -> Bool
isMinus1 = (== -1)

-- | The retrying forms call again after an interruption.
throwErrnoIf, throwErrnoIfRetry :: (a -> Bool) -> String -> IO a -> IO a
throwErrnoIf failed location call = onFailure failed call (throwErrno location)
throwErrnoIfRetry failed location call = onFailure failed call $ do
  code <- getErrno
  if code == eINTR then throwErrnoIfRetry failed location call else throwErrno location

-- | Where the call would block, runs the last action and calls again.
throwErrnoIfRetryMayBlock :: (a -> Bool) -> String -> IO a -> IO b -> IO a
throwErrnoIfRetryMayBlock failed location call wait = onFailure failed call (getErrno >>= recover)
  where
    again = throwErrnoIfRetryMayBlock failed location call wait
    recover code
      | code == eINTR = again
      | code == eAGAIN = wait >> again
      | otherwise = throwErrno location

throwErrnoIf_, throwErrnoIfRetry_ :: (a -> Bool) -> String -> IO a -> IO ()
throwErrnoIf_ failed location = void . throwErrnoIf failed location
throwErrnoIfRetry_ failed location = void . throwErrnoIfRetry failed location

throwErrnoIfRetryMayBlock_ :: (a -> Bool) -> String -> IO a -> IO b -> IO ()
throwErrnoIfRetryMayBlock_ failed location call = void . throwErrnoIfRetryMayBlock failed location call

throwErrnoIfMinus1, throwErrnoIfMinus1Retry :: (Eq a, Num a) => String -> IO a -> IO a
throwErrnoIfMinus1 = throwErrnoIf isMinus1
throwErrnoIfMinus1Retry = throwErrnoIfRetry isMinus1

throwErrnoIfMinus1_, throwErrnoIfMinus1Retry_ :: (Eq a, Num a) => String -> IO a -> IO ()
throwErrnoIfMinus1_ = throwErrnoIf_ isMinus1
throwErrnoIfMinus1Retry_ = throwErrnoIfRetry_ isMinus1

throwErrnoIfMinus1RetryMayBlock :: (Eq a, Num a) => String -> IO a -> IO b -> IO a
throwErrnoIfMinus1RetryMayBlock = throwErrnoIfRetryMayBlock isMinus1

throwErrnoIfMinus1RetryMayBlock_ :: (Eq a, Num a) => String -> IO a -> IO b -> IO ()
throwErrnoIfMinus1RetryMayBlock_ = throwErrnoIfRetryMayBlock_ isMinus1

throwErrnoIfNull, throwErrnoIfNullRetry :: String -> IO (Ptr a) -> IO (Ptr a)
throwErrnoIfNull = throwErrnoIf (== nullPtr)
throwErrnoIfNullRetry = throwErrnoIfRetry (== nullPtr)

throwErrnoIfNullRetryMayBlock :: String -> IO (Ptr a) -> IO b -> IO (Ptr a)
throwErrnoIfNullRetryMayBlock = throwErrnoIfRetryMayBlock (== nullPtr)

throwErrnoPathIf :: (a -> Bool) -> String -> FilePath -> IO a -> IO a
throwErrnoPathIf failed location file call = onFailure failed call (throwErrnoPath location file)

throwErrnoPathIf_ :: (a -> Bool) -> String -> FilePath -> IO a -> IO ()
throwErrnoPathIf_ failed location file = void . throwErrnoPathIf failed location file

throwErrnoPathIfNull :: String -> FilePath -> IO (Ptr a) -> IO (Ptr a)
throwErrnoPathIfNull = throwErrnoPathIf (== nullPtr)

throwErrnoPathIfMinus1 :: (Eq a, Num a) => String -> FilePath -> IO a -> IO a
throwErrnoPathIfMinus1 = throwErrnoPathIf isMinus1

throwErrnoPathIfMinus1_ :: (Eq a, Num a) => String -> FilePath -> IO a -> IO ()
throwErrnoPathIfMinus1_ = throwErrnoPathIf_ isMinus1
