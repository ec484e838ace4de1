-- | Transactional variables that are full or empty.
module Control.Concurrent.STM.TMVar
  ( TMVar, newTMVar, newEmptyTMVar, newTMVarIO, newEmptyTMVarIO, takeTMVar, putTMVar, readTMVar, swapTMVar
  , tryTakeTMVar, tryPutTMVar, tryReadTMVar, isEmptyTMVar, mkWeakTMVar
  ) where

import Control.Monad (when)
import Data.Maybe (isJust, isNothing)
import GHC.Conc.STM
import GHC.Weak

newtype TMVar a = TMVar (TVar (Maybe a))
  deriving (Eq)

newTMVar :: a -> STM (TMVar a)
newTMVar = fmap TMVar . newTVar . Just

newEmptyTMVar :: STM (TMVar a)
newEmptyTMVar = TMVar <$> newTVar Nothing

newTMVarIO :: a -> IO (TMVar a)
newTMVarIO = fmap TMVar . newTVarIO . Just

newEmptyTMVarIO :: IO (TMVar a)
newEmptyTMVarIO = TMVar <$> newTVarIO Nothing

takeTMVar, readTMVar :: TMVar a -> STM a
takeTMVar variable = tryTakeTMVar variable >>= maybe retry pure
readTMVar variable = tryReadTMVar variable >>= maybe retry pure

-- | Putting waits for the variable to be empty; writing does not.
putTMVar, writeTMVar :: TMVar a -> a -> STM ()
putTMVar variable value = tryPutTMVar variable value >>= \done -> if done then pure () else retry
writeTMVar (TMVar slot) = writeTVar slot . Just

swapTMVar :: TMVar a -> a -> STM a
swapTMVar variable new = readTMVar variable <* writeTMVar variable new

tryTakeTMVar, tryReadTMVar :: TMVar a -> STM (Maybe a)
tryTakeTMVar (TMVar slot) = readTVar slot >>= \stored -> stored <$ when (isJust stored) (writeTVar slot Nothing)
tryReadTMVar (TMVar slot) = readTVar slot

tryPutTMVar :: TMVar a -> a -> STM Bool
tryPutTMVar variable value = isEmptyTMVar variable >>= \vacant -> vacant <$ when vacant (writeTMVar variable value)

isEmptyTMVar :: TMVar a -> STM Bool
isEmptyTMVar = fmap isNothing . tryReadTMVar

mkWeakTMVar :: TMVar a -> IO () -> IO (Weak (TMVar a))
mkWeakTMVar variable@(TMVar (TVar key)) finaliser = mkWeakUnlifted key variable (Just finaliser)
