{-# LANGUAGE NoImplicitPrelude #-}

-- | What every module imports unless it says otherwise.
module Prelude
  ( module GHC.Internal.Prelude
  , FilePath, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , readFile, writeFile, appendFile, readIO, readLn, IOError, ioError, userError
  ) where

import GHC.IO.Exception (IOError, ioError, userError)
import GHC.IO.StdIO
import GHC.Internal.Prelude
