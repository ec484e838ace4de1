-- | Primitive arrays and variables, without bounds checks.
module Data.Primitive
  ( module Data.Primitive.Array, module Data.Primitive.ByteArray, module Data.Primitive.MutVar
  , module Data.Primitive.PrimArray, module Data.Primitive.SmallArray, module Data.Primitive.Types
  ) where

import Data.Primitive.Array
import Data.Primitive.ByteArray
import Data.Primitive.MutVar
import Data.Primitive.PrimArray
import Data.Primitive.SmallArray
import Data.Primitive.Types
