-- | Starting a process, and waiting for it while other threads run.
module System.Process.Internals
  ( CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle, Pid, Streams, createProcess_, createPipe
  , createPipeFd
  , getPid, getProcessExitCode, waitForProcess, terminateProcess, interruptProcessGroupOf, stopDelegating
  ) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.Bifunctor (bimap)
import Data.Bits (shiftR)
import Data.IORef
import Data.String (IsString (..))
import Foreign.C.Error
import Foreign.C.Types (CInt (..))
import Foreign.Marshal hiding (void)
import Foreign.Ptr
import GHC.IO.Exception
import GHC.IO.Handle.FD (adoptDescriptor, fdToHandle)
import GHC.IO.Handle.Internals (drain, handleDescriptor)
import GHC.Internal.Buffer (keepAlive)
import GHC.Internal.CText
import System.IO
import System.Posix.Types

-- | A raw command's arguments reach the program as they are, with no shell between.
data CmdSpec = ShellCommand String | RawCommand FilePath [String]
  deriving (Eq, Show)

instance IsString CmdSpec where
  fromString = ShellCommand

data StdStream = Inherit | UseHandle Handle | CreatePipe | NoStream
  deriving (Eq, Show)

-- | The fields about consoles and jobs are for Windows, and have no effect.
data CreateProcess = CreateProcess
  { cmdspec :: CmdSpec
  , cwd :: Maybe FilePath
  , env :: Maybe [(String, String)]
  , std_in :: StdStream
  , std_out :: StdStream
  , std_err :: StdStream
  , close_fds :: Bool
  , create_group :: Bool
  , delegate_ctlc :: Bool
  , detach_console :: Bool
  , create_new_console :: Bool
  , new_session :: Bool
  , child_group :: Maybe GroupID
  , child_user :: Maybe UserID
  , use_process_jobs :: Bool
  }
  deriving (Eq, Show)

type Pid = CPid

-- | The process's number until it has been waited for, and whether it still takes Ctrl-C in this program's place.
data ProcessHandle = ProcessHandle (MVar (Either Pid ExitCode)) (IORef Bool)

type Streams = (Maybe Handle, Maybe Handle, Maybe Handle, ProcessHandle)

foreign import ccall unsafe "tenon_spawn" spawn :: Ptr (Ptr ()) -> Ptr (Ptr ()) -> Ptr () -> Ptr Int -> IO Int
foreign import ccall unsafe "tenon_process_status" processStatus :: Int -> IO Int
foreign import ccall unsafe "tenon_watch_process" watch :: Int -> IO Int
foreign import ccall unsafe "tenon_pipe" pipe :: Int -> IO Int
foreign import ccall unsafe "tenon_delegate_interrupts" delegateInterrupts :: Int -> IO ()
foreign import ccall unsafe "close" c_close :: CInt -> IO CInt
foreign import ccall unsafe "kill" c_kill :: Pid -> CInt -> IO CInt
foreign import ccall unsafe "getpgid" c_getpgid :: Pid -> IO Pid

checked :: String -> Maybe FilePath -> Int -> IO Int
checked location file outcome =
  outcome <$ when (outcome < 0) (ioError (failureToIOError location (negate outcome) Nothing file))

close :: Int -> IO ()
close = void . c_close . fromIntegral

-- | The ends for reading and for writing. Takes the one that this program keeps, if it is 0 or 1.
newPipe :: Int -> IO (Int, Int)
newPipe own = (\ends -> (ends `mod` 0x100000000, shiftR ends 32)) <$> (pipe own >>= checked "createPipe" Nothing)

createPipeFd :: IO (CInt, CInt)
createPipeFd = bimap fromIntegral fromIntegral <$> newPipe 2

createPipe :: IO (Handle, Handle)
createPipe = createPipeFd >>= \(reader, writer) -> (,) <$> fdToHandle reader <*> fdToHandle writer

-- | Lends what the runtime is to make of a standard stream, and gives this program's end if that is a pipe.
withStream :: Bool -> StdStream -> (Int -> Maybe Handle -> IO a) -> IO a
withStream isInput stream use = case stream of
  Inherit -> use (-1) Nothing
  NoStream -> use (-2) Nothing
  UseHandle given -> do
    _ <- hIsReadable given -- Refuses a closed handle.
    drain "createProcess" given
    handleDescriptor given >>= \descriptor -> keepAlive given (use descriptor Nothing)
  CreatePipe -> do
    (reader, writer) <- newPipe (fromEnum isInput)
    let (ours, theirs) = if isInput then (writer, reader) else (reader, writer)
    bracketOnError (adoptDescriptor ("fd:" ++ show ours) ours) hClose (use theirs . Just) `finally` close theirs

-- | Takes the name in which to fail, and leaves the handles that it is given open.
createProcess_ :: String -> CreateProcess -> IO Streams
createProcess_ location request = mask_ $
  withStream True (std_in request) $ \input toInput ->
    withStream False (std_out request) $ \output fromOutput ->
      withStream False (std_err request) $ \errors fromErrors -> do
        process <- start [input, output, errors] >>= checked (location ++ ": posix_spawnp") (Just program)
        when (delegate_ctlc request) (delegateInterrupts 1)
        running <- ProcessHandle <$> newMVar (Left (fromIntegral process)) <*> newIORef (delegate_ctlc request)
        pure (toInput, fromOutput, fromErrors, running)
  where
    (program, arguments) = case cmdspec request of
      ShellCommand command -> ("/bin/sh", ["-c", command])
      RawCommand path given -> (path, given)
    flags = [fromEnum (flag request) | flag <- [close_fds, create_group, new_session]]
    identity = [maybe (-1) fromIntegral (child_group request), maybe (-1) fromIntegral (child_user request)]
    start streams =
      withStrings (program : arguments) $ \argumentList ->
        maybeWith (withStrings . concatMap (\(name, value) -> [name, value])) (env request) $ \environment ->
          maybeWith withString (cwd request) $ \directory ->
            withArray (streams ++ flags ++ identity) (spawn argumentList environment directory)
    withStrings :: [String] -> (Ptr (Ptr ()) -> IO a) -> IO a
    withStrings strings use = withMany withString strings (\pointers -> withArray0 nullPtr pointers use)
    withString :: String -> (Ptr () -> IO a) -> IO a
    withString string use
      | '\0' `elem` string =
          ioError (IOError Nothing InvalidArgument location "string contains a NUL character" Nothing (Just program))
      | otherwise = withEncoded fileNameCode string (const . use)

-- | 'Nothing' once the process has been waited for.
getPid :: ProcessHandle -> IO (Maybe Pid)
getPid (ProcessHandle state _) = either Just (const Nothing) <$> readMVar state

-- | Does not wait. If Ctrl-C was delegated to the process and has ended it, this throws 'UserInterrupt'.
getProcessExitCode :: ProcessHandle -> IO (Maybe ExitCode)
getProcessExitCode running@(ProcessHandle state _) = do
  outcome <- modifyMVarMasked state (fmap (\new -> (new, either (const Nothing) Just new)) . either poll (pure . Right))
  forM_ outcome $ \code -> do
    delegated <- stopDelegating running
    when (delegated && code `elem` [ExitFailure (-2), ExitFailure (-3)]) (throwIO UserInterrupt)
  pure outcome
  where
    poll process = decode process <$> (processStatus (fromIntegral process) >>= checked "getProcessExitCode" Nothing)
    decode process 0 = Left process
    decode _ 1000 = Right ExitSuccess
    decode _ code = Right (ExitFailure (code - 1000))

-- | Takes Ctrl-C back, and gives whether the process had it.
stopDelegating :: ProcessHandle -> IO Bool
stopDelegating (ProcessHandle _ delegating) = mask_ $ do
  delegated <- atomicModifyIORef delegating (False,)
  delegated <$ when delegated (delegateInterrupts (-1))

-- | A signal that ended the process is given as a negative status.
waitForProcess :: ProcessHandle -> IO ExitCode
waitForProcess running =
  getProcessExitCode running >>= maybe (getPid running >>= mapM_ await >> waitForProcess running) pure
  where
    await process = bracket (watch (fromIntegral process)) close $ \descriptor ->
      if descriptor < 0 then threadDelay 1000 else threadWaitRead (fromIntegral descriptor)

-- | Send SIGTERM to the process, and SIGINT to its group.
terminateProcess, interruptProcessGroupOf :: ProcessHandle -> IO ()
terminateProcess = signal "terminateProcess" (`c_kill` 15)
interruptProcessGroupOf = signal "interruptProcessGroupOf" $ \process -> do
  group <- c_getpgid process
  if group < 0 then pure (-1) else c_kill (negate group) 2

-- | The lock keeps the process from being waited for, after which its number could be another's.
signal :: String -> (Pid -> IO CInt) -> ProcessHandle -> IO ()
signal location send (ProcessHandle state _) =
  withMVar state (either (throwErrnoIfMinus1_ location . send) (\_ -> pure ()))
