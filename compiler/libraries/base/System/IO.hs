-- | Files and handles.
module System.IO
  ( IO, fixIO, FilePath, module GHC.IO.Handle, Position.HandlePosn, stdin, stdout, stderr
  , IOMode (..), openFile, withFile, openBinaryFile, withBinaryFile, readFile, readFile', writeFile, appendFile
  , hReady, hPutStrLn, hPrint, hGetBufSome
  , interact, putChar, putStr, putStrLn, print, getChar, getLine, getContents, getContents', readIO, readLn
  , openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  , TextEncoding, mkTextEncoding, localeEncoding
  , latin1, char8, utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  ) where

import Data.Unique
import GHC.IO
import GHC.IO.Encoding
import GHC.IO.Exception
import GHC.IO.Handle hiding
  (HandlePosition, HandlePosn (..), LockMode (..), hDuplicate, hDuplicateTo, hFlushAll, hLock, hTryLock, hUnlock)
import GHC.IO.Handle qualified as Position (HandlePosn)
import GHC.IO.Handle.Bytes (hGetBufSome)
import GHC.IO.Handle.FD (openBinaryFile, openFile, openFileAs, stderr, stdin, stdout, withBinaryFile, withFile)
import GHC.IO.Handle.Text (hPutStrLn)
import GHC.IO.IOMode
import GHC.Internal.CInt
import GHC.MVar

-- | Gives an action its own result. Demanding that too early raises 'FixIOException'.
fixIO :: (a -> IO a) -> IO a
fixIO action = do
  slot <- newEmptyMVar
  promised <- unsafeInterleaveIO (readMVar slot `catch` \BlockedIndefinitelyOnMVar -> throwIO FixIOException)
  result <- action promised
  putMVar slot result
  pure result

readFile' :: FilePath -> IO String
readFile' path = withFile path ReadMode hGetContents'

getContents' :: IO String
getContents' = hGetContents' stdin

hReady :: Handle -> IO Bool
hReady handle = hWaitForInput handle 0

hPrint :: Show a => Handle -> a -> IO ()
hPrint handle value = hPutStrLn handle (show value)

localeEncoding :: TextEncoding
localeEncoding = initLocaleEncoding

-- | Create and open a new file in a directory, with a number put into the template before its extension.
-- By default only its owner can read it.
openTempFile, openBinaryTempFile, openTempFileWithDefaultPermissions, openBinaryTempFileWithDefaultPermissions
  :: FilePath -> String -> IO (FilePath, Handle)
openTempFile = createTemporary "openTempFile" False 0o600
openBinaryTempFile = createTemporary "openBinaryTempFile" True 0o600
openTempFileWithDefaultPermissions = createTemporary "openTempFileWithDefaultPermissions" False 0o666
openBinaryTempFileWithDefaultPermissions = createTemporary "openBinaryTempFileWithDefaultPermissions" True 0o666

foreign import ccall unsafe "getpid" processId :: IO CInt

createTemporary :: String -> Bool -> Int -> FilePath -> String -> IO (FilePath, Handle)
createTemporary location binary permissions directory template
  | '/' `elem` template =
      fail ("openTempFile': Template string must not contain path separator characters: " ++ template)
  | otherwise = do
      process <- processId
      serial <- subtract 1 . hashUnique <$> newUnique
      let path = folder ++ stem ++ show process ++ '-' : show serial ++ extension
      create path `catch` \problem ->
        if ioe_type problem == AlreadyExists
          then createTemporary location binary permissions directory template
          else ioError problem {ioe_filename = Just directory}
  where
    folder = if null directory || last directory == '/' then directory else directory ++ "/"
    (stem, extension) = case break (== '.') (reverse template) of
      (suffix, '.' : prefix) -> (reverse prefix, '.' : reverse suffix)
      _ -> (template, "")
    create path = do
      handle <- openFileAs location True permissions path ReadWriteMode
      (path, handle) <$ hSetBinaryMode handle binary
