-- | The standard handles, and opening files.
module GHC.IO.StdHandles (stdin, stdout, stderr, openFile, openBinaryFile, openFileBlocking) where

import GHC.IO.Handle.FD
