-- | Computations in continuation-passing style.
module Control.Monad.Cont
  ( module Control.Monad.Cont.Class, module Control.Monad.Trans.Cont, module Control.Monad, module Control.Monad.Trans
  ) where

import Control.Monad
import Control.Monad.Cont.Class
import Control.Monad.Trans
import Control.Monad.Trans.Cont (Cont, ContT (..), cont, mapCont, mapContT, runCont, withCont, withContT)
