{-# LANGUAGE NoImplicitPrelude #-}

-- | The ways of opening a file.
module GHC.IO.IOMode (IOMode (..)) where

import GHC.Internal.Prelude
import GHC.Ix

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Show, Read, Enum, Ix)
