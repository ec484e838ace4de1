-- | The directories that the environment sets aside for a user and for programs.
module System.Directory.Places
  ( getHomeDirectory, getAppUserDataDirectory, getUserDocumentsDirectory, getTemporaryDirectory
  , XdgDirectory (..), getXdgDirectory, XdgDirectoryList (..), getXdgDirectoryList
  ) where

import Control.Monad (mfilter)
import Data.Maybe (fromMaybe)
import System.Directory.Posix (passwordHome)
import System.Environment (lookupEnv)
import System.FilePath

getHomeDirectory, getUserDocumentsDirectory, getTemporaryDirectory :: IO FilePath
getHomeDirectory = lookupEnv "HOME" >>= maybe passwordHome pure
getUserDocumentsDirectory = getHomeDirectory
getTemporaryDirectory = fromMaybe "/tmp" <$> lookupEnv "TMPDIR"

getAppUserDataDirectory :: FilePath -> IO FilePath
getAppUserDataDirectory program = (</> ('.' : program)) <$> getHomeDirectory

data XdgDirectory = XdgData | XdgConfig | XdgCache
  deriving (Bounded, Enum, Eq, Ord, Read, Show)

getXdgDirectory :: XdgDirectory -> FilePath -> IO FilePath
getXdgDirectory kind suffix = do
  chosen <- mfilter isAbsolute <$> lookupEnv variable
  normalise . (</> suffix) <$> maybe ((</> usual) <$> getHomeDirectory) pure chosen
  where
    (variable, usual) = case kind of
      XdgData -> ("XDG_DATA_HOME", ".local/share")
      XdgConfig -> ("XDG_CONFIG_HOME", ".config")
      XdgCache -> ("XDG_CACHE_HOME", ".cache")

data XdgDirectoryList = XdgDataDirs | XdgConfigDirs
  deriving (Bounded, Enum, Eq, Ord, Read, Show)

getXdgDirectoryList :: XdgDirectoryList -> IO [FilePath]
getXdgDirectoryList XdgDataDirs =
  maybe ["/usr/local/share/", "/usr/share/"] splitSearchPath <$> lookupEnv "XDG_DATA_DIRS"
getXdgDirectoryList XdgConfigDirs = maybe ["/etc/xdg"] splitSearchPath <$> lookupEnv "XDG_CONFIG_DIRS"
