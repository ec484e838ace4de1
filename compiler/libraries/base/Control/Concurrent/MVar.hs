-- | Variables that are full or empty. The compound operations put the old value back if they fail.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar, tryTakeMVar, tryPutMVar, tryReadMVar
  , isEmptyMVar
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
modifyMVarMasked variable change = mask (\_ -> update variable change)
{-# INLINE modifyMVar #-}
{-# INLINE modifyMVarMasked #-}

modifyMVar_, modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ variable change = mask (\restore -> replace variable (restore . change))
modifyMVarMasked_ variable change = mask (\_ -> replace variable change)
{-# INLINE modifyMVar_ #-}

replace :: MVar a -> (a -> IO a) -> IO ()
replace variable change = do
  old <- takeMVar variable
  new <- change old `onException` putMVar variable old
  putMVar variable new
{-# INLINE replace #-}

withMVar, withMVarMasked :: MVar a -> (a -> IO b) -> IO b
withMVar variable use = bracket (takeMVar variable) (putMVar variable) use
withMVarMasked variable use = mask_ (withMVar variable use)
{-# INLINE withMVar #-}

mkWeakMVar :: MVar a -> IO () -> IO (Weak (MVar a))
mkWeakMVar variable@(MVar key) finaliser = mkWeakUnlifted key variable (Just finaliser)
