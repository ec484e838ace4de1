{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The program's name, arguments and environment variables.
module System.Environment
  ( getArgs, getProgName, getExecutablePath, withArgs, withProgName
  , getEnv, lookupEnv, setEnv, unsetEnv, getEnvironment
  ) where

import GHC.Base (IO (..), Int (I#), readAddrOffAddr#)
import GHC.Environment
import GHC.IO (bracket)
import GHC.IO.Exception
import GHC.IORef
import GHC.Internal.CText
import GHC.Ptr
import System.Environment.Variables

foreign import ccall unsafe "tenon_environment" environment :: IO (Ptr (Ptr ()))
foreign import ccall unsafe "readlink" readLink :: Ptr () -> Ptr () -> Int -> IO Int

getArgs :: IO [String]
getArgs = drop 1 <$> readIORef commandLine

-- | The last component of the path by which the program was started.
getProgName :: IO String
getProgName = reverse . takeWhile (/= '/') . reverse . concat . take 1 <$> readIORef commandLine

getExecutablePath :: IO FilePath
getExecutablePath = withEncoded fileNameCode "/proc/self/exe" $ \link _ -> withPinnedBytes longestPath 1 $ \path ->
  checkErrno "getExecutablePath" (readLink link path longestPath) >>= peekEncoded fileNameCode path
  where
    longestPath = 4096

withArgs :: [String] -> IO a -> IO a
withArgs arguments = withCommandLine (\old -> take 1 old ++ arguments)

withProgName :: String -> IO a -> IO a
withProgName name = withCommandLine (\old -> name : drop 1 old)

withCommandLine :: ([String] -> [String]) -> IO a -> IO a
withCommandLine change action =
  bracket (fst <$> atomicModifyIORefLazy_ commandLine change) (writeIORef commandLine) (const action)

getEnv :: String -> IO String
getEnv name = lookupEnv name >>= maybe (ioError missing) pure
  where
    missing = IOError Nothing NoSuchThing "getEnv" "no environment variable" Nothing (Just name)

-- | An empty value removes the variable.
setEnv :: String -> String -> IO ()
setEnv name value = case takeWhile (/= '\0') value of
  "" -> unsetEnv name
  text -> setVariable name text True

getEnvironment :: IO [(String, String)]
getEnvironment = do
  table@(Ptr entries) <- environment
  let entry (I# index) = IO (\s -> case readAddrOffAddr# entries index s of (# later, text #) -> (# later, Ptr text #))
  if table == nullPtr then pure [] else map (fmap (drop 1) . break (== '=')) <$> peekStrings entry
