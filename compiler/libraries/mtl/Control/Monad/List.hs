-- | Computations with several results.
module Control.Monad.List
  ( module Control.Monad.Trans.List, module Control.Monad, module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Trans
import Control.Monad.Trans.List (ListT (..), mapListT)
