-- | Effects out of order.
module System.IO.Unsafe (unsafePerformIO, unsafeDupablePerformIO, unsafeInterleaveIO, unsafeFixIO) where

import GHC.IO
import System.IO (fixIO)

unsafeFixIO :: (a -> IO a) -> IO a
unsafeFixIO = fixIO
