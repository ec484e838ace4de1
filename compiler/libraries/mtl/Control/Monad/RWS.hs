-- | Computations with an environment, an output and a state: the lazy variant.
module Control.Monad.RWS (module Control.Monad.RWS.Lazy) where

import Control.Monad.RWS.Lazy
