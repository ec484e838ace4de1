-- | The forerunner of "Control.Monad.Except".
module Control.Monad.Error
  ( module Control.Monad.Error.Class, module Control.Monad.Trans.Error, module Control.Monad
  , module Control.Monad.Fix, module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Error.Class (Error (..), MonadError (..))
import Control.Monad.Fix
import Control.Monad.Trans
import Control.Monad.Trans.Error (ErrorT (..), mapErrorT)
