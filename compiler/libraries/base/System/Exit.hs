-- | Ending the program, by an exception that the main thread does not catch.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import GHC.IO (throwIO)
import GHC.IO.Exception
import GHC.IO.Handle.FD (stderr)
import GHC.IO.Handle.Text (hPutStrLn)

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (IOError Nothing InvalidArgument "exitWith" "invalid argument" Nothing Nothing)
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = exitWith (ExitFailure 1)
exitSuccess = exitWith ExitSuccess

-- | Fails with a message on standard error.
die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
