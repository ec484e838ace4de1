-- Links, permissions, times and the messages of failed operations on directories.
import Control.Exception
import Data.List (sort)
import Data.Time
import System.Directory
import System.FilePath

report :: Show a => IO a -> IO ()
report action = (action >>= print) `catch` \e -> print (e :: IOException)

main :: IO ()
main = do
  createDirectoryIfMissing True "top/a/b/" >> writeFile "top/a/file" "text" >> createDirectory "kept" >> writeFile "kept/x" ""
  createDirectoryLink "../kept" "top/link" >> createFileLink "a/missing" "top/dangling"
  here <- getCurrentDirectory
  mapM (fmap (makeRelative here) . canonicalizePath) ["top/link/x", "top/dangling", "top/a/../no/./c/../d/", ""] >>= print
  mapM (\test -> mapM test ["top/link", "top/dangling"]) [doesPathExist, doesDirectoryExist, pathIsSymbolicLink] >>= print
  getSymbolicLinkTarget "top/link" >>= print
  getPermissions "top/a/file" >>= setPermissions "top/a/file" . setOwnerExecutable True
  setModificationTime "top/a/file" (UTCTime (fromGregorian 2001 2 3) 4.5)
  copyFileWithMetadata "top/a/file" "copy"
  (,,) <$> getModificationTime "copy" <*> getPermissions "copy" <*> readFile "copy" >>= print
  findExecutablesInDirectories ["kept", "top/a"] "file" >>= print
  findFile ["top", "kept"] "x" >>= print
  mapM_ report
    [ createDirectory "no/x", removeFile "no", removeDirectory "top", removeDirectoryRecursive "no", removeDirectoryRecursive "copy"
    , removeDirectoryRecursive "top/link", renameFile "top" "new", renameFile "copy" "top", renameDirectory "copy" "new"
    , renamePath "no" "new", setCurrentDirectory "no", createDirectoryIfMissing True "copy", removePathForcibly "no" ]
  report (listDirectory "no") >> report (getFileSize "no") >> report (getSymbolicLinkTarget "copy")
  removeDirectoryRecursive "top"
  mapM (fmap sort . listDirectory) [".", "kept"] >>= print
