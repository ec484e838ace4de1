-- | Mutable variables in the strict state-thread monad.
module Data.STRef.Strict (module Data.STRef) where

import Data.STRef
