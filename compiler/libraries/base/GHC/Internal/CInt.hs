{-# LANGUAGE DerivingStrategies, NoImplicitPrelude #-}

-- | The C types that errors and threads need, apart from the others so that most programs never load those.
module GHC.Internal.CInt (CInt (..), Fd (..)) where

import Data.Bits
import GHC.Int
import GHC.Internal.Prelude
import GHC.Ix

newtype CInt = CInt Int32
  deriving newtype (Eq, Ord, Show, Read, Enum, Bounded, Ix, Num, Real, Integral, Bits, FiniteBits)

-- | A file descriptor.
newtype Fd = Fd CInt
  deriving newtype (Eq, Ord, Show, Read, Enum, Bounded, Ix, Num, Real, Integral, Bits, FiniteBits)
