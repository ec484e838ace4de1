{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops for handling and masking exceptions.
module GHC.Prim.Exception
  ( catch#, maskAsyncExceptions#, maskUninterruptible#, unmaskAsyncExceptions#, getMaskingState#
  ) where

import GHC.Base
import GHC.Prim.Runtime

-- | The handler runs masked.
catch# :: Action a -> (exception -> Action a) -> Action a
catch# action handler state0 = case readRegister# Masking state0 of
  (# state1, masking #) -> case try# action state1 of
    (# state2, 0#, result #) -> (# state2, result #)
    -- Primops, so that no heap check can let another exception in before the mask is set. The 1 is the
    -- position of 'Masking', and the 3 is 'interruptible'.
    (# state2, _, exception #) -> case masking of
      0# -> restoring masking (handler (unsafeCoerce# exception)) (writeIntOffAddr# threadState# 1# 3# state2)
      _ -> handler (unsafeCoerce# exception) (writeIntOffAddr# threadState# 1# masking state2)

-- | Runs an action, and then goes back to this masking state.
restoring :: Int# -> Action a -> Action a
restoring masking action = unIO $ do
  result <- IO action
  setMasking (I# masking)
  pure result

withMasking :: Int -> Action a -> Action a
withMasking masking action state0 = case readRegister# Masking state0 of
  (# state1, before #)
    | I# before == masking -> action state1
    | otherwise -> restoring before action (lower (setMasking masking) state1)

maskAsyncExceptions#, maskUninterruptible#, unmaskAsyncExceptions# :: Action a -> Action a
maskAsyncExceptions# = withMasking interruptible
maskUninterruptible# = withMasking uninterruptible
unmaskAsyncExceptions# = withMasking unmasked

getMaskingState# :: State# RealWorld -> (# State# RealWorld, Int# #)
getMaskingState# = readRegister# Masking
