-- | The system calls behind "System.Directory". Each fails in the name that it is given, with its path.
module System.Directory.Posix
  ( Status (..), status, linkStatus, isDirectory, isLink, entries, makeDirectory, removeEmptyDirectory, unlink, rename
  , makeLink, readLink, realPath, currentDirectory, changeDirectory, setMode, setOwner, canAccess, FileTime (..)
  , setTime
  , passwordHome
  ) where

import Control.Exception (bracket)
import Control.Monad (void, when)
import Data.Time.Clock (UTCTime)
import Data.Time.Clock.System
import Foreign hiding (void)
import Foreign.C.Error
import Foreign.C.Types (CInt (..))
import GHC.IO.Exception
import GHC.Internal.CText

type Path = Ptr ()

foreign import ccall unsafe "tenon_file_status" c_status :: Path -> Int -> Ptr Int -> IO Int
foreign import ccall unsafe "tenon_set_file_time" c_setTime :: Path -> Int -> Int64 -> Int -> IO CInt
foreign import ccall unsafe "tenon_next_entry" c_nextEntry :: Ptr () -> IO Path
foreign import ccall unsafe "opendir" c_opendir :: Path -> IO (Ptr ())
foreign import ccall unsafe "closedir" c_closedir :: Ptr () -> IO CInt
foreign import ccall unsafe "mkdir" c_mkdir :: Path -> CInt -> IO CInt
foreign import ccall unsafe "rmdir" c_rmdir :: Path -> IO CInt
foreign import ccall unsafe "unlink" c_unlink :: Path -> IO CInt
foreign import ccall unsafe "rename" c_rename :: Path -> Path -> IO CInt
foreign import ccall unsafe "symlink" c_symlink :: Path -> Path -> IO CInt
foreign import ccall unsafe "readlink" c_readlink :: Path -> Path -> Int -> IO Int
foreign import ccall unsafe "realpath" c_realpath :: Path -> Path -> IO Path
foreign import ccall unsafe "getcwd" c_getcwd :: Path -> Int -> IO Path
foreign import ccall unsafe "chdir" c_chdir :: Path -> IO CInt
foreign import ccall unsafe "chmod" c_chmod :: Path -> CInt -> IO CInt
foreign import ccall unsafe "chown" c_chown :: Path -> CInt -> CInt -> IO CInt
foreign import ccall unsafe "access" c_access :: Path -> CInt -> IO CInt
foreign import ccall unsafe "geteuid" c_geteuid :: IO CInt
foreign import ccall unsafe "getpwuid" c_getpwuid :: CInt -> IO (Ptr Path)

-- | C would stop at a zero, and so act on another file than the one named.
withPath :: String -> FilePath -> (Path -> IO a) -> IO a
withPath location path use
  | '\0' `elem` path =
      ioError (IOError Nothing InvalidArgument location "path contains a NUL character" Nothing (Just path))
  | otherwise = withEncoded fileNameCode path (const . use)

call :: (Path -> IO CInt) -> String -> FilePath -> IO ()
call function location path = withPath location path (throwErrnoPathIfMinus1_ location path . function)

-- | A string that the C library has allocated.
allocated :: IO Path -> IO FilePath
allocated make = bracket make free (peekTerminated fileNameCode)

data Status = Status {mode, size, owner, group :: Int, accessed, modified :: UTCTime}

-- | The second does not follow a symbolic link.
status, linkStatus :: String -> FilePath -> IO Status
status location = query 1 (location ++ ":getFileStatus")
linkStatus location = query 0 (location ++ ":getSymbolicLinkStatus")

query :: Int -> String -> FilePath -> IO Status
query follow location path = withPath location path $ \name -> allocaArray 8 $ \fields -> do
  outcome <- c_status name follow fields
  when (outcome < 0) (ioError (failureToIOError location (negate outcome) Nothing (Just path)))
  let field = peekElemOff fields
      time index =
        (\whole part -> systemToUTCTime (MkSystemTime (fromIntegral whole) (fromIntegral part))) <$> field index
          <*> field (index + 1)
  Status <$> field 0 <*> field 1 <*> field 2 <*> field 3 <*> time 4 <*> time 6

isDirectory, isLink :: Status -> Bool
isDirectory file = mode file .&. 0o170000 == 0o040000
isLink file = mode file .&. 0o170000 == 0o120000

entries :: String -> FilePath -> IO [FilePath]
entries location path = bracket open c_closedir (go [])
  where
    open = withPath location path (throwErrnoPathIfNull (location ++ ":openDirStream") path . c_opendir)
    go names stream = do
      name <- c_nextEntry stream
      code <- getErrno
      if name /= nullPtr
        then peekTerminated fileNameCode name >>= \entry -> go (entry : names) stream
        else if code == eOK then pure names else throwErrnoPath (location ++ ":readDirStream") path

makeDirectory, removeEmptyDirectory, unlink, changeDirectory :: String -> FilePath -> IO ()
makeDirectory = call (`c_mkdir` 0o777)
removeEmptyDirectory = call c_rmdir
unlink = call c_unlink
changeDirectory = call c_chdir

-- | Take what is there, and then the new name.
rename, makeLink :: String -> FilePath -> FilePath -> IO ()
rename location old new = withPath location new (\target -> call (`c_rename` target) location old)
makeLink location target link = withPath location target (\existing -> call (c_symlink existing) location link)

readLink, realPath :: String -> FilePath -> IO FilePath
readLink location path = withPath location path $ \name -> allocaBytes longest $ \target ->
  throwErrnoPathIfMinus1 location path (c_readlink name target longest) >>= peekEncoded fileNameCode target
  where
    longest = 4096
realPath location path =
  withPath location path (\name -> allocated (throwErrnoPathIfNull location path (c_realpath name nullPtr)))

currentDirectory :: String -> IO FilePath
currentDirectory location = allocated (throwErrnoIfNull location (c_getcwd nullPtr 0))

setMode :: String -> FilePath -> Int -> IO ()
setMode location path bits = call (`c_chmod` fromIntegral (bits .&. 0o7777)) location path

-- | Gives a file the owner and the group of another, as far as this user may.
setOwner :: FilePath -> Status -> IO ()
setOwner path other = withPath "setOwnerAndGroup" path $ \name ->
  void (c_chown name (fromIntegral (owner other)) (-1) >> c_chown name (-1) (fromIntegral (group other)))

-- | Takes 4 for reading, 2 for writing and 1 for executing.
canAccess :: FilePath -> CInt -> IO Bool
canAccess path right = withPath "fileAccess" path (fmap (== 0) . (`c_access` right))

data FileTime = Access | Modification
  deriving (Enum)

setTime :: FileTime -> String -> FilePath -> UTCTime -> IO ()
setTime which location path time = case truncateSystemTimeLeapSecond (utcToSystemTime time) of
  MkSystemTime whole part -> call (\name -> c_setTime name (fromEnum which) whole (fromIntegral part)) location path

-- | The home directory in the user's entry, the fifth word of @struct passwd@.
passwordHome :: IO FilePath
passwordHome =
  throwErrnoIfNull "getHomeDirectory" (c_geteuid >>= c_getpwuid) >>= (`peekElemOff` 4) >>= peekTerminated fileNameCode
