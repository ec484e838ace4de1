{-# LANGUAGE DerivingVia #-}

-- | Monads in which an action can use its own result.
module Control.Monad.Fix (MonadFix (..), fix) where

import Control.Monad.ST (ST, fixST)
import Data.Function (fix)
import Data.Functor.Identity
import Data.Maybe (fromMaybe)
import Data.Monoid
import Data.Ord (Down (..))
import GHC.Internal.Monoid (NonEmpty (..))
import System.IO (fixIO)

class Monad m => MonadFix m where
  mfix :: (a -> m a) -> m a

instance MonadFix Maybe where
  mfix f = fix (f . fromMaybe (errorWithoutStackTrace "mfix Maybe: Nothing"))

instance MonadFix (Either e) where
  mfix f = fix (f . either (\_ -> errorWithoutStackTrace "mfix Either: Left") id)

instance MonadFix [] where
  mfix f = case fix (f . head) of
    [] -> []
    x : _ -> x : mfix (tail . f)

instance MonadFix NonEmpty where
  mfix f = fix (first . f) :| mfix (others . f)
    where
      first ~(x :| _) = x
      others ~(_ :| xs) = xs

instance MonadFix ((->) r) where
  mfix f r = fix (`f` r)

instance MonadFix IO where
  mfix = fixIO

instance MonadFix (ST s) where
  mfix = fixST

instance MonadFix Identity where
  mfix f = Identity (fix (runIdentity . f))

deriving via Identity instance MonadFix Dual
deriving via Identity instance MonadFix Sum
deriving via Identity instance MonadFix Product
deriving via Identity instance MonadFix Down
deriving newtype instance MonadFix First
deriving newtype instance MonadFix Last
deriving newtype instance MonadFix f => MonadFix (Alt f)
deriving newtype instance MonadFix f => MonadFix (Ap f)
