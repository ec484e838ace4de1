-- | Exceptions, and the ways of throwing and catching them.
module Control.Exception (module Control.Exception.Base, Handler (..), catches, interruptible, allowInterrupt) where

import Control.Exception.Base hiding (FixIOException (..))
import GHC.IO (interruptible)

data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

-- | Uses the first handler whose type fits.
catches :: IO a -> [Handler a] -> IO a
catches action handlers = action `catch` \raised -> foldr (offer raised) (throwIO raised) handlers
  where
    offer raised (Handler handler) others = maybe others handler (fromException raised)

-- | Lets a pending asynchronous exception in, within 'mask'.
allowInterrupt :: IO ()
allowInterrupt = interruptible (pure ())
