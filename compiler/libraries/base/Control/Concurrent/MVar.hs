-- | Variables that are full or empty. The compound operations put the old value back if they fail.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar, tryTakeMVar, tryPutMVar, tryReadMVar, isEmptyMVar
  , withMVar, withMVarMasked, modifyMVar_, modifyMVar, modifyMVarMasked_, modifyMVarMasked, mkWeakMVar, addMVarFinalizer
  ) where

import GHC.IO
import GHC.MVar
import GHC.Weak

swapMVar :: MVar a -> a -> IO a
swapMVar variable new = mask_ (takeMVar variable <* putMVar variable new)

-- | Needs asynchronous exceptions to be masked.
update :: MVar a -> (a -> IO (a, b)) -> IO b
update variable change = do
  old <- takeMVar variable
  (new, result) <- (change old >>= evaluate) `onException` putMVar variable old
  result <$ putMVar variable new
{-# INLINE update #-}

modifyMVar, modifyMVarMasked :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar variable change = mask (\restore -> update variable (\old -> restore (change old >>= evaluate)))
modifyMVarMasked variable change = mask_ (update variable change)

modifyMVar_, modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ variable change = modifyMVar variable (fmap (,()) . change)
modifyMVarMasked_ variable change = modifyMVarMasked variable (fmap (,()) . change)

withMVar, withMVarMasked :: MVar a -> (a -> IO b) -> IO b
withMVar variable use = bracket (takeMVar variable) (putMVar variable) use
withMVarMasked variable use = mask_ (withMVar variable use)

mkWeakMVar :: MVar a -> IO () -> IO (Weak (MVar a))
mkWeakMVar variable@(MVar key) finaliser = mkWeakUnlifted key variable (Just finaliser)
