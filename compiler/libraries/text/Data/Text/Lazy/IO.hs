-- | Reading and writing lazy text, in a handle's encoding and newline mode.
module Data.Text.Lazy.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Data.Text.Internal.Lazy (Text (..))
import Prelude (FilePath, IO, fmap, mapM_, (.), (>>), (>>=))
import System.IO (Handle, IOMode (..), hPutChar, openFile, stdin, stdout, withFile)
import Tenon.Packed.IO qualified as Handle
import Tenon.Packed.Lazy (fromStrict, toChunks)

-- | 'hGetContents' reads as the text is demanded, and closes the handle at its end.
hGetContents, hGetLine :: Handle -> IO Text
hGetContents = Handle.getChunks
hGetLine = fmap fromStrict . Handle.getLine "hGetLine"

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr handle = mapM_ (Handle.put handle) . toChunks
hPutStrLn handle text = hPutStr handle text >> hPutChar handle '\n'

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
