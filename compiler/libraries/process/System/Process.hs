-- | Running other programs. Only the functions that take a command as one string use a shell.
module System.Process
  ( CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle, proc, shell
  , createProcess, createProcess_, withCreateProcess, cleanupProcess
  , callProcess, callCommand, spawnProcess, spawnCommand, system, rawSystem
  , readProcess, readCreateProcess, readProcessWithExitCode, readCreateProcessWithExitCode
  , runProcess, runCommand, runInteractiveProcess, runInteractiveCommand, showCommandForUser
  , Pid, getPid, getCurrentPid, waitForProcess, getProcessExitCode, terminateProcess, interruptProcessGroupOf
  , createPipe, createPipeFd
  ) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.Char (isAlphaNum)
import GHC.IO.Exception
import System.IO
import System.Posix.Types (CPid (..))
import System.Process.Internals

foreign import ccall unsafe "getpid" getCurrentPid :: IO Pid

proc :: FilePath -> [String] -> CreateProcess
proc program = plain . RawCommand program

shell :: String -> CreateProcess
shell = plain . ShellCommand

plain :: CmdSpec -> CreateProcess
plain command =
  CreateProcess command Nothing Nothing Inherit Inherit Inherit
    False False False False False False Nothing Nothing False

-- | Closes the handles that it is given, unless they are the standard ones.
createProcess :: CreateProcess -> IO Streams
createProcess = start "createProcess"

start :: String -> CreateProcess -> IO Streams
start location request = createProcess_ location request <* mapM_ hClose given
  where
    given =
      [used | UseHandle used <- [std_in request, std_out request, std_err request]
      , used `notElem` [stdin, stdout, stderr]]

withCreateProcess :: CreateProcess -> (Maybe Handle -> Maybe Handle -> Maybe Handle -> ProcessHandle -> IO a) -> IO a
withCreateProcess request use =
  running "createProcess" request (\(input, output, errors, process) -> use input output errors process)

running :: String -> CreateProcess -> (Streams -> IO a) -> IO a
running location request = bracket (start location request) cleanupProcess

-- | Asks the process to end and closes its pipes, without waiting for it.
cleanupProcess :: Streams -> IO ()
cleanupProcess (input, output, errors, process) = do
  terminateProcess process
  mapM_ (ignoringClosedPipe . hClose) input >> mapM_ hClose output >> mapM_ hClose errors
  _ <- stopDelegating process
  getProcessExitCode process >>= maybe (void (forkIO (void (waitForProcess process)))) (\_ -> pure ())

-- | A process need not read all of its input.
ignoringClosedPipe :: IO () -> IO ()
ignoringClosedPipe = handleJust (guard . (== ResourceVanished) . ioe_type) pure

processOf :: Streams -> ProcessHandle
processOf (_, _, _, process) = process

-- | Runs a process to its end, and lets it take Ctrl-C meanwhile.
await :: String -> CreateProcess -> IO ExitCode
await location request = running location request {delegate_ctlc = True} (waitForProcess . processOf)

demandSuccess :: String -> CreateProcess -> ExitCode -> IO ()
demandSuccess _ _ ExitSuccess = pure ()
demandSuccess location request (ExitFailure code) = ioError (IOError Nothing OtherError complaint "" Nothing Nothing)
  where
    complaint = location ++ ": " ++ command ++ " (exit " ++ show code ++ ")"
    command = case cmdspec request of
      ShellCommand text -> text
      RawCommand program arguments -> unwords (program : map show arguments)

call :: String -> CreateProcess -> IO ()
call location request = await location request >>= demandSuccess location request

-- | Throws unless the program succeeds.
callProcess :: FilePath -> [String] -> IO ()
callProcess program = call "callProcess" . proc program

callCommand :: String -> IO ()
callCommand = call "callCommand" . shell

rawSystem :: String -> [String] -> IO ExitCode
rawSystem program = await "rawSystem" . proc program

system :: String -> IO ExitCode
system "" = ioError (IOError Nothing InvalidArgument "system" "null command" Nothing Nothing)
system command = await "system" (shell command)

spawnProcess :: FilePath -> [String] -> IO ProcessHandle
spawnProcess program = fmap processOf . start "spawnProcess" . proc program

spawnCommand, runCommand :: String -> IO ProcessHandle
spawnCommand = fmap processOf . start "spawnCommand" . shell
runCommand = spawnCommand

-- | Takes the input and gives the output. Throws unless the program succeeds.
readProcess :: FilePath -> [String] -> String -> IO String
readProcess program = readCreateProcess . proc program

readCreateProcess :: CreateProcess -> String -> IO String
readCreateProcess request input = do
  (code, output, _) <- communicate "readCreateProcess" request input
  output <$ demandSuccess "readCreateProcess" request code

readProcessWithExitCode :: FilePath -> [String] -> String -> IO (ExitCode, String, String)
readProcessWithExitCode program = readCreateProcessWithExitCode . proc program

readCreateProcessWithExitCode :: CreateProcess -> String -> IO (ExitCode, String, String)
readCreateProcessWithExitCode request = communicate "readCreateProcessWithExitCode" request {std_err = CreatePipe}

-- | Reads while it writes, so that neither side waits for ever on a full pipe.
communicate :: String -> CreateProcess -> String -> IO (ExitCode, String, String)
communicate location request input =
  running location request {std_in = CreatePipe, std_out = CreatePipe} $ \(toInput, fromOutput, fromErrors, process) ->
    gathering fromOutput $ \output -> gathering fromErrors $ \errors -> do
      forM_ toInput (\pipe -> ignoringClosedPipe (hPutStr pipe input) >> ignoringClosedPipe (hClose pipe))
      (\printed complained code -> (code, printed, complained)) <$> output <*> errors <*> waitForProcess process

-- | Reads a pipe in another thread, and lends the action that waits for all of it.
gathering :: Maybe Handle -> (IO String -> IO a) -> IO a
gathering Nothing use = use (pure "")
gathering (Just pipe) use = do
  result <- newEmptyMVar
  let reader = forkIOWithUnmask (\unmask -> try @SomeException (unmask (hGetContents' pipe)) >>= putMVar result)
  bracket reader killThread (\_ -> use (takeMVar result >>= either throwIO pure))

runProcess
  :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> Maybe Handle -> Maybe Handle -> Maybe Handle
  -> IO ProcessHandle
runProcess program arguments directory variables input output errors = processOf <$> start "runProcess" request
  where
    request =
      (proc program arguments)
        {cwd = directory, env = variables, std_in = use input, std_out = use output, std_err = use errors}
    use = maybe Inherit UseHandle

runInteractiveProcess
  :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveProcess program arguments directory variables =
  interactive "runInteractiveProcess" (proc program arguments) {cwd = directory, env = variables}

runInteractiveCommand :: String -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveCommand = interactive "runInteractiveCommand" . shell

interactive :: String -> CreateProcess -> IO (Handle, Handle, Handle, ProcessHandle)
interactive location request = do
  (Just input, Just output, Just errors, process) <-
    start location request {std_in = CreatePipe, std_out = CreatePipe, std_err = CreatePipe}
  pure (input, output, errors, process)

-- | The command as it could be typed into a shell.
showCommandForUser :: FilePath -> [String] -> String
showCommandForUser program = unwords . map quote . (program :)
  where
    quote word
      | not (null word) && all (\c -> isAlphaNum c || c `elem` "-_/.") word = word
      | otherwise = "'" ++ concatMap (\c -> if c == '\'' then "'\\''" else [c]) word ++ "'"
