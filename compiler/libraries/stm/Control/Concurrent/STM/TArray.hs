-- | Arrays whose elements are transactional variables.
module Control.Concurrent.STM.TArray (TArray) where

import Control.Monad (replicateM)
import Data.Array.Base (MArray (..))
import GHC.Arr
import GHC.Conc.STM

newtype TArray i e = TArray (Array i (TVar e))
  deriving (Eq)

instance MArray TArray e STM where
  getBounds (TArray cells) = pure (bounds cells)
  getNumElements (TArray cells) = pure (numElements cells)
  newArray limits initial = TArray . listArray limits <$> replicateM (rangeSize limits) (newTVar initial)
  unsafeRead (TArray cells) = readTVar . unsafeAt cells
  unsafeWrite (TArray cells) = writeTVar . unsafeAt cells
