-- | Weak pointers and finalisers.
module System.Mem.Weak (Weak, mkWeak, deRefWeak, finalize, mkWeakPtr, mkWeakPair, addFinalizer) where

import Data.Functor (void)
import GHC.Weak

mkWeakPtr :: k -> Maybe (IO ()) -> IO (Weak k)
mkWeakPtr key = mkWeak key key

mkWeakPair :: k -> v -> Maybe (IO ()) -> IO (Weak (k, v))
mkWeakPair key value = mkWeak key (key, value)

addFinalizer :: key -> IO () -> IO ()
addFinalizer key finaliser = void (mkWeakPtr key (Just finaliser))
