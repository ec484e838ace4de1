{-# LANGUAGE DataKinds, MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Weak pointers, with their representation.
module GHC.Weak (Weak (..), mkWeak, mkWeakUnlifted, deRefWeak, finalize) where

import GHC.Base
import GHC.Prim.Concurrent

data Weak v = Weak (Weak# v)

-- | Holds the value as long as the key is reachable, and then runs the finaliser.
mkWeak :: k -> v -> Maybe (IO ()) -> IO (Weak v)
mkWeak key value finaliser = IO $ \s -> case create s of (# later, weak #) -> (# later, Weak weak #)
  where
    create s = case finaliser of
      Just (IO action) -> mkWeak# key value action s
      Nothing -> mkWeakNoFinalizer# key value s

-- | The key is a primitive object, whose identity the optimiser cannot change.
mkWeakUnlifted :: forall (k :: TYPE 'UnliftedRep) v. k -> v -> Maybe (IO ()) -> IO (Weak v)
mkWeakUnlifted key = mkWeak (unsafeCoerce# key :: Any)

deRefWeak :: Weak v -> IO (Maybe v)
deRefWeak (Weak weak) = IO $ \s -> case deRefWeak# weak s of
  (# later, 0#, _ #) -> (# later, Nothing #)
  (# later, _, value #) -> (# later, Just value #)

-- | Runs the finaliser now, and empties the pointer.
finalize :: Weak v -> IO ()
finalize (Weak weak) = IO $ \s -> case finalizeWeak# weak s of
  (# later, 0#, _ #) -> (# later, () #)
  (# later, _, action #) -> action later
