-- | Computations with a state: the lazy variant.
module Control.Monad.State (module Control.Monad.State.Lazy) where

import Control.Monad.State.Lazy
