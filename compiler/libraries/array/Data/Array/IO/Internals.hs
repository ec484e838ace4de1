-- | The representations of the arrays of "Data.Array.IO".
module Data.Array.IO.Internals
  (IOArray (..), IOUArray (..), castIOUArray, unsafeFreezeIOUArray, unsafeThawIOUArray) where

import Data.Array.Base
import Data.Array.Internal.Mutable (IOArray (..))
