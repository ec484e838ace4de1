-- | Immutable arrays of unboxed, strict elements.
module Data.Array.Unboxed (UArray, module Data.Array.IArray) where

import Data.Array.IArray
import Data.Array.Internal.Unboxed (UArray)
