{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | References to Haskell values that foreign code can hold, with their representation.
module GHC.Stable
  ( StablePtr (..), newStablePtr, deRefStablePtr, freeStablePtr, castStablePtrToPtr, castPtrToStablePtr
  ) where

import GHC.Base
import GHC.Internal.Buffer (effect)
import GHC.Ptr

data StablePtr a = StablePtr (StablePtr# a)

instance Eq (StablePtr a) where
  a == b = castStablePtrToPtr a == castStablePtrToPtr b

newStablePtr :: a -> IO (StablePtr a)
newStablePtr value = IO (\s -> case makeStablePtr# value s of (# later, pointer #) -> (# later, StablePtr pointer #))

deRefStablePtr :: StablePtr a -> IO a
deRefStablePtr (StablePtr pointer) = IO (deRefStablePtr# pointer)

freeStablePtr :: StablePtr a -> IO ()
freeStablePtr (StablePtr pointer) = effect (freeStablePtr# pointer)

castStablePtrToPtr :: StablePtr a -> Ptr ()
castStablePtrToPtr (StablePtr pointer) = Ptr (unsafeCoerce# pointer)

castPtrToStablePtr :: Ptr () -> StablePtr a
castPtrToStablePtr (Ptr address) = StablePtr (unsafeCoerce# address)
