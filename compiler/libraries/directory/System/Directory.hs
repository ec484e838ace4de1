-- | Directories, and files as wholes.
module System.Directory
  ( createDirectory, createDirectoryIfMissing, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameDirectory, listDirectory, getDirectoryContents, getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , module System.Directory.Places
  , removeFile, renameFile, renamePath, copyFile, copyFileWithMetadata, getFileSize
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, doesPathExist, doesFileExist, doesDirectoryExist
  , findExecutable, findExecutables, findExecutablesInDirectories, findFile, findFiles, findFileWith, findFilesWith
  , exeExtension
  , createFileLink, createDirectoryLink, removeDirectoryLink, pathIsSymbolicLink, isSymbolicLink, getSymbolicLinkTarget
  , Permissions, emptyPermissions, readable, writable, executable, searchable
  , setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable
  , getPermissions, setPermissions, copyPermissions
  , getAccessTime, getModificationTime, setAccessTime, setModificationTime
  ) where

import Control.Exception (bracket, bracketOnError, finally)
import Control.Monad (filterM, unless, when, (<=<))
import Data.Bits (complement, (.&.), (.|.))
import Data.Time.Clock (UTCTime)
import Foreign.Marshal.Alloc (allocaBytes)
import GHC.IO.Exception (IOErrorType (InappropriateType), IOException (IOError))
import System.Directory.Places
import System.Directory.Posix
import System.Environment (lookupEnv)
import System.FilePath
import System.IO
import System.IO.Error

-- * Directories

createDirectory, removeDirectory, removeFile, removeDirectoryLink, setCurrentDirectory :: FilePath -> IO ()
createDirectory = makeDirectory "createDirectory"
removeDirectory = removeEmptyDirectory "removeDirectory"
removeFile = unlink "removeLink"
removeDirectoryLink = unlink "removeDirectoryLink:removeLink"
setCurrentDirectory = changeDirectory "changeWorkingDirectory"

-- | Takes whether to create missing parents too.
createDirectoryIfMissing :: Bool -> FilePath -> IO ()
createDirectoryIfMissing parents path = unless (null path) (createDirectory folder `catchIOError` recover)
  where
    folder = dropTrailingPathSeparator (normalise path)
    parent = takeDirectory folder
    recover problem
      | parents && isDoesNotExistError problem && parent /= folder =
          createDirectoryIfMissing True parent >> createDirectoryIfMissing False folder
      | otherwise = doesDirectoryExist folder >>= \there -> unless there (ioError problem)

-- | Removes symbolic links, and never what they point to.
removeDirectoryRecursive :: FilePath -> IO ()
removeDirectoryRecursive path = do
  file <- linkStatus location path
  unless (isDirectory file) (wrongType location "not a directory" path)
  remove path
  where
    location = "removeDirectoryRecursive"
    remove entry = do
      file <- linkStatus location entry
      if isDirectory file then children entry >>= mapM_ remove >> removeDirectory entry else removeFile entry

-- | Removes all that it can, whatever its permissions, and accepts that something is not there.
removePathForcibly :: FilePath -> IO ()
removePathForcibly path = remove `catchIOError` \problem -> unless (isDoesNotExistError problem) (ioError problem)
  where
    remove = do
      file <- linkStatus "removePathForcibly" path
      if isDirectory file then removeFolder file else removeFile path
    removeFolder file = do
      _ <- tryIOError (setMode "removePathForcibly" path (mode file .|. 0o700))
      outcomes <- children path >>= mapM (tryIOError . removePathForcibly)
      mapM_ (either ioError pure) outcomes >> removeDirectory path

wrongType :: String -> String -> FilePath -> IO a
wrongType location problem path = ioError (IOError Nothing InappropriateType location problem Nothing (Just path))

-- | Only the first includes @.@ and @..@.
getDirectoryContents, listDirectory, children :: FilePath -> IO [FilePath]
getDirectoryContents = entries "getDirectoryContents"
listDirectory = fmap (filter (`notElem` [".", ".."])) . getDirectoryContents
children path = map (path </>) <$> listDirectory path

getCurrentDirectory :: IO FilePath
getCurrentDirectory = currentDirectory "getCurrentDirectory:getWorkingDirectory"

withCurrentDirectory :: FilePath -> IO a -> IO a
withCurrentDirectory path action =
  bracket getCurrentDirectory setCurrentDirectory (\_ -> setCurrentDirectory path >> action)

-- * Files

renameDirectory, renameFile, renamePath :: FilePath -> FilePath -> IO ()
renameDirectory old new = do
  file <- status "renameDirectory" old
  unless (isDirectory file) (wrongType "renameDirectory:renameDirectory" "not a directory" old)
  rename "renameDirectory:renamePath:rename" old new
renameFile old new = do
  refuseDirectory old
  rename "renameFile:renamePath:rename" old new `catchIOError` \problem -> refuseDirectory new >> ioError problem
  where
    refuseDirectory path = holds isDirectory linkStatus path >>= (`when` wrongType "renameFile" "is a directory" path)
renamePath = rename "renamePath:rename"

-- | Both replace the target in one step, so that it is never seen half written. The second also copies the
-- owner, the group and the times.
copyFile, copyFileWithMetadata :: FilePath -> FilePath -> IO ()
copyFile source target = modifyIOError locate $ withBinaryFile source ReadMode $ \input ->
  bracketOnError (openBinaryTempFile (takeDirectory target) ".copyFile.tmp") discard $ \(temporary, output) -> do
    allocaBytes blockSize (pour input output)
    hClose output
    copyPermissions source temporary
    renameFile temporary target
  where
    blockSize = 131072
    pour input output block =
      hGetBuf input block blockSize >>= \count ->
        when (count > 0) (hPutBuf output block count >> pour input output block)
    discard (temporary, output) = hClose output `finally` removeFile temporary
    locate problem = ioeSetLocation problem ("copyFile:" ++ ioeGetLocation problem)
copyFileWithMetadata source target = do
  file <- status "copyFileWithMetadata" source
  copyFile source target
  setOwner target file
  copyPermissions source target
  setAccessTime target (accessed file)
  setModificationTime target (modified file)

getFileSize :: FilePath -> IO Integer
getFileSize = fmap (toInteger . size) . status "getFileSize"

-- | Whether a file can be looked at, and passes a test.
holds :: (Status -> Bool) -> (String -> FilePath -> IO Status) -> FilePath -> IO Bool
holds test look = fmap (either (const False) test) . tryIOError . look ""

doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink, isSymbolicLink :: FilePath -> IO Bool
doesPathExist = holds (const True) status
doesFileExist = holds (not . isDirectory) status
doesDirectoryExist = holds isDirectory status
pathIsSymbolicLink = fmap isLink . linkStatus "pathIsSymbolicLink"
isSymbolicLink = pathIsSymbolicLink

-- | Take the target, and then the name of the link.
createFileLink, createDirectoryLink :: FilePath -> FilePath -> IO ()
createFileLink = makeLink "createFileLink:createSymbolicLink"
createDirectoryLink = makeLink "createDirectoryLink:createSymbolicLink"

getAccessTime, getModificationTime :: FilePath -> IO UTCTime
getAccessTime = fmap accessed . status "getAccessTime"
getModificationTime = fmap modified . status "getModificationTime"

setAccessTime, setModificationTime :: FilePath -> UTCTime -> IO ()
setAccessTime = setTime Access "setAccessTime"
setModificationTime = setTime Modification "setModificationTime"

-- * Paths

getSymbolicLinkTarget, makeAbsolute, makeRelativeToCurrentDirectory :: FilePath -> IO FilePath
getSymbolicLinkTarget = readLink "getSymbolicLinkTarget:readSymbolicLink"
makeAbsolute path = ending . normalise <$> if isAbsolute path then pure path else (</> path) <$> getCurrentDirectory
  where
    ending = if hasTrailingPathSeparator path then addTrailingPathSeparator else dropTrailingPathSeparator
makeRelativeToCurrentDirectory path = (`makeRelative` path) <$> getCurrentDirectory

-- | Resolves links and @..@ as far as the path exists, and follows a link that dangles.
canonicalizePath :: FilePath -> IO FilePath
canonicalizePath = resolve (64 :: Int) <=< makeAbsolute
  where
    resolve links whole = realPath "canonicalizePath" path `catchIOError` \_ -> do
      parent <- resolve links (takeDirectory path)
      let kept = parent </> takeFileName path
      target <- tryIOError (getSymbolicLinkTarget kept)
      case target of
        Right pointed | links > 0 -> resolve (links - 1) (normalise (parent </> pointed))
        _ -> pure kept
      where
        path = dropTrailingPathSeparator whole

exeExtension :: String
exeExtension = ""

findExecutable :: String -> IO (Maybe FilePath)
findExecutable name = searchPath >>= \folders -> findFileWith isExecutable folders name

findExecutables :: String -> IO [FilePath]
findExecutables name = searchPath >>= (`findExecutablesInDirectories` name)

searchPath :: IO [FilePath]
searchPath = maybe [] splitSearchPath <$> lookupEnv "PATH"

isExecutable :: FilePath -> IO Bool
isExecutable = fmap executable . getPermissions

findExecutablesInDirectories, findFiles :: [FilePath] -> String -> IO [FilePath]
findExecutablesInDirectories = findFilesWith isExecutable
findFiles = findFilesWith (\_ -> pure True)

findFile :: [FilePath] -> String -> IO (Maybe FilePath)
findFile = findFileWith (\_ -> pure True)

findFileWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO (Maybe FilePath)
findFileWith test folders = foldr try (pure Nothing) . candidates folders
  where
    try path others = fits test path >>= \found -> if found then pure (Just path) else others

findFilesWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO [FilePath]
findFilesWith test folders = filterM (fits test) . candidates folders

candidates :: [FilePath] -> String -> [FilePath]
candidates folders name = if isAbsolute name then [name] else map (</> name) folders

fits :: (FilePath -> IO Bool) -> FilePath -> IO Bool
fits test path = doesFileExist path >>= \there -> if there then test path else pure False

-- * Permissions

data Permissions = Permissions {readable :: Bool, writable :: Bool, executable :: Bool, searchable :: Bool}
  deriving (Eq, Ord, Read, Show)

emptyPermissions :: Permissions
emptyPermissions = Permissions False False False False

setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable :: Bool -> Permissions -> Permissions
setOwnerReadable allowed rights = rights {readable = allowed}
setOwnerWritable allowed rights = rights {writable = allowed}
setOwnerExecutable allowed rights = rights {executable = allowed}
setOwnerSearchable allowed rights = rights {searchable = allowed}

-- | What this user may do.
getPermissions :: FilePath -> IO Permissions
getPermissions path = do
  folder <- isDirectory <$> status "getPermissions" path
  runs <- canAccess path 1
  (\reading writing -> Permissions reading writing (runs && not folder) (runs && folder)) <$> canAccess path 4
    <*> canAccess path 2

-- | Changes only the owner's rights.
setPermissions :: FilePath -> Permissions -> IO ()
setPermissions path (Permissions reading writing running searching) = do
  old <- mode <$> status "setPermissions" path
  let new = sum [bit | (bit, True) <- [(0o400, reading), (0o200, writing), (0o100, running || searching)]]
  setMode "setPermissions:setFileMode" path (old .&. complement 0o700 .|. new)

copyPermissions :: FilePath -> FilePath -> IO ()
copyPermissions source target = status "copyPermissions" source >>= setMode "copyPermissions:setFileMode" target . mode
