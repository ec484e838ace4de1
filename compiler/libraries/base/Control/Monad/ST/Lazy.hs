-- | The lazy state-thread monad, in which an effect happens only once something that follows it is demanded.
module Control.Monad.ST.Lazy (ST, runST, fixST, strictToLazyST, lazyToStrictST, RealWorld, stToIO) where

import Control.Monad.ST (RealWorld)
import Control.Monad.ST.Lazy.Internal
