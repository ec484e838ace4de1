-- | Operations that can break the guarantees of the strict state-thread monad.
module Control.Monad.ST.Unsafe (unsafeInterleaveST, unsafeDupableInterleaveST, unsafeIOToST, unsafeSTToIO) where

import GHC.IO
import GHC.ST
