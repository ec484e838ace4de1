-- | Giving up on an action that takes too long.
module System.Timeout (Timeout, timeout) where

import Control.Exception
import Control.Monad (guard)
import Data.Unique
import GHC.Conc.Sync

newtype Timeout = Timeout Unique
  deriving (Eq)

instance Show Timeout where
  show _ = "<<timeout>>"

instance Exception Timeout where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

-- | Interrupts the action after so many microseconds; a negative number waits for ever.
timeout :: Int -> IO a -> IO (Maybe a)
timeout microseconds action
  | microseconds < 0 = Just <$> action
  | microseconds == 0 = pure Nothing
  | otherwise = do
      caller <- myThreadId
      expiry <- Timeout <$> newUnique
      let alarm = forkIOWithUnmask (\unmask -> unmask (threadDelay microseconds >> throwTo caller expiry))
          race = bracket alarm (uninterruptibleMask_ . killThread) (\_ -> Just <$> action)
      catchJust (guard . (== expiry)) race (\() -> pure Nothing)
