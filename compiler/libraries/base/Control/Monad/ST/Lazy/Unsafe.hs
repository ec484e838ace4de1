-- | Operations that can break the guarantees of the lazy state-thread monad.
module Control.Monad.ST.Lazy.Unsafe (unsafeInterleaveST, unsafeIOToST) where

import Control.Monad.ST.Lazy.Internal
