-- | Where a seek counts from.
module GHC.IO.Device (SeekMode (..)) where

import GHC.Ix

data SeekMode = AbsoluteSeek | RelativeSeek | SeekFromEnd
  deriving (Eq, Ord, Show, Read, Enum, Ix)
