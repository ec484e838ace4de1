-- | Reading and writing strict text, in a handle's encoding and newline mode.
module Data.Text.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetChunk, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Data.Text.Internal (Text)
import GHC.IO.Handle.Internals (extentSome)
import Prelude (FilePath, IO, (.), (>>=))
import System.IO (Handle, IOMode (..), openFile, stdin, stdout, withFile)
import Tenon.Packed.IO qualified as Handle

-- | 'hGetContents' reads all the rest and closes the handle; 'hGetChunk' reads what is at hand.
hGetContents, hGetChunk, hGetLine :: Handle -> IO Text
hGetContents = Handle.getContents
hGetChunk handle = Handle.getSome "hGetChunk" handle extentSome 8192
hGetLine = Handle.getLine "hGetLine"

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr = Handle.put
hPutStrLn = Handle.putLine

readFile :: FilePath -> IO Text
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> Text -> IO ()
writeFile path text = withFile path WriteMode (`hPutStr` text)
appendFile path text = withFile path AppendMode (`hPutStr` text)

getContents, getLine :: IO Text
getContents = hGetContents stdin
getLine = hGetLine stdin

putStr, putStrLn :: Text -> IO ()
putStr = hPutStr stdout
putStrLn = hPutStrLn stdout

interact :: (Text -> Text) -> IO ()
interact respond = getContents >>= putStr . respond
