-- | Running a command to its end.
module System.Cmd (system, rawSystem) where

import System.Process
