-- | Compact strings of bytes, for keeping many small ones.
module Data.ByteString.Short
  ( ShortByteString, toShort, fromShort, pack, unpack, empty, null, length, index
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

import Data.ByteString.Short.Internal
import Prelude ()
