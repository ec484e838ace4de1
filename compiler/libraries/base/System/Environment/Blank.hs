-- | Environment variables whose value may be empty.
module System.Environment.Blank
  ( getArgs, getProgName, getExecutablePath, withArgs, withProgName, getEnvironment
  , getEnv, getEnvDefault, setEnv, unsetEnv
  ) where

import Data.Maybe (fromMaybe)
import System.Environment hiding (getEnv, setEnv)
import System.Environment.Variables (setVariable)

getEnv :: String -> IO (Maybe String)
getEnv = lookupEnv

getEnvDefault :: String -> String -> IO String
getEnvDefault name fallback = fromMaybe fallback <$> lookupEnv name

-- | Takes whether to replace a value that is there.
setEnv :: String -> String -> Bool -> IO ()
setEnv = setVariable
