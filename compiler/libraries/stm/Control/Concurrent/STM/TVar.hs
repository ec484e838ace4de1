-- | Transactional variables.
module Control.Concurrent.STM.TVar
  ( TVar, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar, modifyTVar, modifyTVar', stateTVar, swapTVar
  , registerDelay, mkWeakTVar
  ) where

import GHC.Conc.IO (registerDelay)
import GHC.Conc.STM
import GHC.Weak

-- | The primed form evaluates the new value.
modifyTVar, modifyTVar' :: TVar a -> (a -> a) -> STM ()
modifyTVar variable f = readTVar variable >>= \old -> writeTVar variable (f old)
modifyTVar' variable f = readTVar variable >>= \old -> writeTVar variable $! f old

stateTVar :: TVar s -> (s -> (a, s)) -> STM a
stateTVar variable step = do
  ~(result, new) <- step <$> readTVar variable
  result <$ writeTVar variable new

swapTVar :: TVar a -> a -> STM a
swapTVar variable new = readTVar variable <* writeTVar variable new

mkWeakTVar :: TVar a -> IO () -> IO (Weak (TVar a))
mkWeakTVar variable@(TVar key) finaliser = mkWeakUnlifted key variable (Just finaliser)
