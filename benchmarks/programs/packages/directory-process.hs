-- args: 4000 10 2000
-- Fills, lists and removes directories, at each size that follows the total number of files; then runs programs.
module Main (main) where

import Control.Monad (forM, forM_)
import System.Directory
import System.Environment (getArgs)
import System.FilePath ((</>))
import System.IO (hClose, openTempFile)
import System.Process (readProcess)

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  (folder, reserved) <- getTemporaryDirectory >>= (`openTempFile` "listing")
  hClose reserved >> removeFile folder
  forM_ sizes $ \size -> do
    bytes <- forM [1 .. total `quot` size] $ \_ -> do
      createDirectory folder
      forM_ [1 .. size :: Int] (\i -> writeFile (folder </> show i) (show i))
      found <- listDirectory folder >>= mapM (getFileSize . (folder </>))
      sum found <$ removeDirectoryRecursive folder
    echoed <- forM [1 .. 20 :: Int] (\i -> length <$> readProcess "cat" [] (show [i .. 10 * size]))
    print (sum bytes, sum echoed)
