{-# LANGUAGE NoImplicitPrelude #-}

-- | Exceptions, and the ways of throwing and catching them.
module Control.Exception.Base
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..), AssertionFailed (..)
  , SomeAsyncException (..), AsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , NonTermination (..), NestedAtomically (..), BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..)
  , AllocationLimitExceeded (..), CompactionFailed (..), Deadlock (..), FixIOException (..)
  , NoMethodError (..), PatternMatchFail (..), RecConError (..), RecSelError (..), RecUpdError (..)
  , ErrorCall (..), TypeError (..)
  , throw, throwIO, ioError, throwTo
  , catch, catchJust, handle, handleJust, try, tryJust, onException, evaluate, mapException
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState
  , assert, bracket, bracket_, bracketOnError, finally
  ) where

import GHC.Conc.Sync (throwTo)
import GHC.Err (assert)
import GHC.Exception
import GHC.IO
import GHC.IO.Exception
import GHC.Internal.Prelude

-- | Catches only the exceptions that the function selects.
catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = action `catch` \e -> maybe (throwIO e) handler (select e)

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle handler action = catch action handler

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select handler action = catchJust select action handler

try :: Exception e => IO a -> IO (Either e a)
try action = fmap Right action `catch` (pure . Left)

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (pure . Left)

mapException :: (Exception e1, Exception e2) => (e1 -> e2) -> a -> a
mapException change value = unsafePerformIO (evaluate value `catch` (throwIO . change))

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = bracket before (const after) (const action)

-- | Releases the resource only if using it fails.
bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use = mask $ \restore -> do
  resource <- acquire
  restore (use resource) `onException` release resource
