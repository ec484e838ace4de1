-- | The operations on handles.
module GHC.IO.Handle
  ( Handle, hClose, hFlush, hFlushAll, hDuplicate, hDuplicateTo, hShow, LockMode (..), hLock, hTryLock, hUnlock
  , hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hIsEOF, isEOF
  , BufferMode (..), hSetBuffering, hGetBuffering, hSetEcho, hGetEcho
  , hSetBinaryMode, hSetEncoding, hGetEncoding
  , Newline (..), NewlineMode (..), hSetNewlineMode, nativeNewline, nativeNewlineMode, noNewlineTranslation
  , universalNewlineMode
  , SeekMode (..), hSeek, hTell, HandlePosition, HandlePosn (..), hGetPosn, hSetPosn, hFileSize, hSetFileSize
  , hWaitForInput, hGetChar, hLookAhead, hGetLine, hGetContents, hGetContents', hPutChar, hPutStr
  , hGetBuf, hGetBufNonBlocking, hPutBuf, hPutBufNonBlocking
  ) where

import Control.Monad (unless)
import GHC.Clock (getMonotonicTime)
import GHC.Conc.Sync (threadDelay)
import GHC.IO.Device
import GHC.IO.Encoding
import GHC.IO.Handle.Bytes
import GHC.IO.Handle.FD
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Text
import GHC.IO.Handle.Types
import GHC.IO.IOMode
import GHC.Ptr

foreign import ccall unsafe "tenon_handle_state" stateService :: Service
foreign import ccall unsafe "tenon_handle_mode" modeService :: Service
foreign import ccall unsafe "tenon_handle_is_seekable" seekableService :: Service
foreign import ccall unsafe "tenon_handle_is_terminal" terminalService :: Service
foreign import ccall unsafe "tenon_handle_at_end" atEnd :: Service
foreign import ccall unsafe "tenon_handle_buffering" getBuffering :: Service
foreign import ccall unsafe "tenon_handle_set_buffering" setBuffering :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_echo" getEcho :: Service
foreign import ccall unsafe "tenon_handle_set_echo" setEcho :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_encoding" getEncoding :: Service
foreign import ccall unsafe "tenon_handle_set_encoding" setEncoding :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_set_newlines" setNewlines :: Ptr HandleState -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_seek" seek :: Ptr HandleState -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_tell" tell :: Service
foreign import ccall unsafe "tenon_handle_file_size" getSize :: Service
foreign import ccall unsafe "tenon_handle_set_file_size" setSize :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_lock" setLock :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_synchronise" synchronise :: Service
foreign import ccall unsafe "tenon_handle_duplicate" duplicate :: Service
foreign import ccall unsafe "tenon_handle_redirect" redirect :: Ptr HandleState -> Service

-- | Writes out buffered output, and gives input that was read ahead back to the file.
hFlushAll :: Handle -> IO ()
hFlushAll handle = perform_ "hFlushAll" handle synchronise

-- | A new handle on the same open file, with buffers of its own.
hDuplicate :: Handle -> IO Handle
hDuplicate handle = perform "hDuplicate" handle duplicate >>= manage "hDuplicate" (handleName handle)

-- | Makes the second handle a duplicate of the first, as when redirecting 'stdout'.
hDuplicateTo :: Handle -> Handle -> IO ()
hDuplicateTo original target
  | original == target = pure ()
  | otherwise = do
      drain "hDuplicateTo" target
      perform_ "hDuplicateTo" original (callService target . redirect)

hShow :: Handle -> IO String
hShow handle = do
  state <- callService handle stateService
  if state == 2 then pure "{closed}" else do
    kind <- if state == 1 then pure "semi-closed" else describeMode <$> modeOf "hShow" handle
    buffering <- describeBuffering <$> hGetBuffering handle
    pure ("{loc=" ++ handleName handle ++ ",type=" ++ kind ++ ",buffering=" ++ buffering ++ "}")
  where
    describeMode mode = ["readable", "writable", "writable (append)", "read-write"] !! fromEnum mode
    describeBuffering NoBuffering = "none"
    describeBuffering LineBuffering = "line"
    describeBuffering (BlockBuffering size) = "block (" ++ maybe "2048" show size ++ ")"

modeOf :: String -> Handle -> IO IOMode
modeOf location handle = toEnum <$> perform location handle modeService

holds :: String -> Service -> Handle -> IO Bool
holds location service handle = (/= 0) <$> perform location handle service

hIsOpen, hIsClosed, hIsReadable, hIsWritable, hIsSeekable, hIsTerminalDevice, hGetEcho :: Handle -> IO Bool
hIsOpen handle = (== 0) <$> callService handle stateService
hIsClosed handle = (== 2) <$> callService handle stateService
hIsReadable handle = (`elem` [ReadMode, ReadWriteMode]) <$> modeOf "hIsReadable" handle
hIsWritable handle = (/= ReadMode) <$> modeOf "hIsWritable" handle
hIsSeekable = holds "hIsSeekable" seekableService
hIsTerminalDevice = holds "hIsTerminalDevice" terminalService
hGetEcho = holds "hGetEcho" getEcho

isEOF :: IO Bool
isEOF = hIsEOF stdin

hSetEcho :: Handle -> Bool -> IO ()
hSetEcho handle on = perform_ "hSetEcho" handle (\state -> setEcho state (fromEnum on))

data BufferMode = NoBuffering | LineBuffering | BlockBuffering (Maybe Int)
  deriving (Eq, Ord, Show, Read)

hSetBuffering :: Handle -> BufferMode -> IO ()
hSetBuffering handle mode = case mode of
  NoBuffering -> set 0
  LineBuffering -> set 1
  BlockBuffering Nothing -> set 2
  BlockBuffering (Just size) -> if size > 0 then set (2 + size) else illegalBufferSize "hSetBuffering" handle size
  where
    set code = perform_ "hSetBuffering" handle (\state -> setBuffering state code)

hGetBuffering :: Handle -> IO BufferMode
hGetBuffering handle = decode <$> perform "hGetBuffering" handle getBuffering
  where
    decode 0 = NoBuffering
    decode 1 = LineBuffering
    decode 2 = BlockBuffering Nothing
    decode code = BlockBuffering (Just (code - 2))

hSetEncoding :: Handle -> TextEncoding -> IO ()
hSetEncoding handle encoding = perform_ "hSetEncoding" handle (\state -> setEncoding state (encodingCode encoding))

-- | 'Nothing' in binary mode.
hGetEncoding :: Handle -> IO (Maybe TextEncoding)
hGetEncoding handle =
  (\code -> if code < 0 then Nothing else Just (encodingFromCode code)) <$> callService handle getEncoding

data Newline = LF | CRLF
  deriving (Eq, Ord, Show, Read)

data NewlineMode = NewlineMode {inputNL :: Newline, outputNL :: Newline}
  deriving (Eq, Ord, Show, Read)

nativeNewline :: Newline
nativeNewline = LF

nativeNewlineMode, noNewlineTranslation, universalNewlineMode :: NewlineMode
nativeNewlineMode = NewlineMode nativeNewline nativeNewline
noNewlineTranslation = NewlineMode LF LF
universalNewlineMode = NewlineMode CRLF nativeNewline

hSetNewlineMode :: Handle -> NewlineMode -> IO ()
hSetNewlineMode handle (NewlineMode input output) =
  perform_ "hSetNewlineMode" handle (\state -> setNewlines state (fromEnum (input == CRLF)) (fromEnum (output == CRLF)))

hSeek :: Handle -> SeekMode -> Integer -> IO ()
hSeek handle mode offset = perform_ "hSeek" handle (\state -> seek state (fromEnum mode) (fromInteger offset))

hTell, hFileSize :: Handle -> IO Integer
hTell handle = toInteger <$> perform "hGetPosn" handle tell
hFileSize handle = toInteger <$> perform "hFileSize" handle getSize

hSetFileSize :: Handle -> Integer -> IO ()
hSetFileSize handle size = perform_ "hSetFileSize" handle (\state -> setSize state (fromInteger size))

type HandlePosition = Integer

data HandlePosn = HandlePosn Handle HandlePosition
  deriving (Eq)

instance Show HandlePosn where
  showsPrec _ (HandlePosn handle position) = shows handle . showString " at position " . shows position

hGetPosn :: Handle -> IO HandlePosn
hGetPosn handle = HandlePosn handle <$> hTell handle

hSetPosn :: HandlePosn -> IO ()
hSetPosn (HandlePosn handle position) = hSeek handle AbsoluteSeek position

-- | Whether input arrives within so many milliseconds; a negative number waits for ever. Other threads go on.
hWaitForInput :: Handle -> Int -> IO Bool
hWaitForInput handle milliseconds
  | milliseconds < 0 = attempt handle atEnd >>= conclude
  | otherwise = getMonotonicTime >>= \start -> poll (start + fromIntegral milliseconds / 1000)
  where
    poll deadline = do
      status <- callService handle atEnd
      now <- getMonotonicTime
      if status /= readWouldBlock && status /= writeWouldBlock
        then conclude status
        else if now >= deadline then pure False else threadDelay 1000 >> poll deadline
    conclude 0 = pure True
    conclude status = throwStatus "hWaitForInput" handle (if status > 0 then endOfFile else status)

-- | Advisory locks, by which processes share a file.
data LockMode = SharedLock | ExclusiveLock
  deriving (Enum)

-- | Waits for the lock, while other threads go on.
hLock :: Handle -> LockMode -> IO ()
hLock handle mode = hTryLock handle mode >>= \taken -> unless taken (threadDelay 1000 >> hLock handle mode)

hTryLock :: Handle -> LockMode -> IO Bool
hTryLock handle mode = holds "hLock" (\state -> setLock state (fromEnum mode)) handle

hUnlock :: Handle -> IO ()
hUnlock handle = perform_ "hUnlock" handle (`setLock` 2)
