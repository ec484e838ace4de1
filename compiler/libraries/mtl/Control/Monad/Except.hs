-- | Computations that may stop with an error.
module Control.Monad.Except
  ( module Control.Monad.Error.Class, module Control.Monad.Trans.Except, module Control.Monad
  , module Control.Monad.Fix, module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Error.Class (MonadError (..), liftEither)
import Control.Monad.Fix
import Control.Monad.Trans
import Control.Monad.Trans.Except
  ( Except, ExceptT (..), mapExcept, mapExceptT, runExcept, runExceptT, withExcept, withExceptT
  )
