{-# LANGUAGE NoImplicitPrelude #-}

-- | What the instances in @SizedInteger.h@ need in scope.
module GHC.Internal.Sized
  ( module Data.Bits, module GHC.Base, module GHC.Enum, module GHC.Ix, module GHC.Num, module GHC.Read
  , module GHC.Real, module GHC.Show, lowBits
  ) where

import Data.Bits
import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Read
import GHC.Real
import GHC.Show

-- | Keeps from 1 to 64 of the lowest bits.
lowBits :: Int -> Word -> Word
lowBits count bits = bits .&. unsafeShiftR maxBound (64 - count)
{-# INLINE lowBits #-}
