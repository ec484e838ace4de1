{-# LANGUAGE NoImplicitPrelude #-}

-- | The strict state-thread monad.
module Control.Monad.ST (ST, runST, fixST, RealWorld, stToIO) where

import Data.Maybe (maybe)
import GHC.Base
import GHC.IO
import GHC.IO.Exception
import GHC.ST
import GHC.STRef

-- | Gives an action its own result. Demanding that too early raises 'NonTermination'.
fixST :: (a -> ST s a) -> ST s a
fixST action = do
  slot <- newSTRef Nothing
  promised <- unsafeInterleaveST (readSTRef slot >>= maybe (unsafeIOToST (throwIO NonTermination)) pure)
  result <- action promised
  writeSTRef slot (Just result)
  pure result
