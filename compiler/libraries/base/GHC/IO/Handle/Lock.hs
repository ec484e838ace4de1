-- | Advisory locks on files.
module GHC.IO.Handle.Lock (LockMode (..), hLock, hTryLock, hUnlock) where

import GHC.IO.Handle
