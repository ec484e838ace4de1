-- args: 600000 10 300000
-- Writes and reads lines of numbers as Strings, in files of each size that follows the total number of lines.
module Main (main) where

import Control.Monad (forM, forM_)
import System.Directory (getTemporaryDirectory, removeFile)
import System.Environment (getArgs)
import System.IO
import Text.Printf (hPrintf)

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  (path, file) <- getTemporaryDirectory >>= (`openTempFile` "numbers")
  forM_ sizes $ \size -> do
    lengths <- forM [1 .. total `quot` size] $ \seed -> do
      hSeek file AbsoluteSeek 0
      forM_ [seed .. seed + size - 1] $ \i ->
        if i `mod` 16 == 0 then hPrintf file "%8d %.2f\n" i (fromIntegral i / 7 :: Double) else hPrint file (i :: Int)
      hSeek file AbsoluteSeek 0
      foldr (\_ rest count -> hGetLine file >>= \line -> rest $! count + length line) pure [1 .. size] 0
    print (sum lengths)
  hClose file >> removeFile path
