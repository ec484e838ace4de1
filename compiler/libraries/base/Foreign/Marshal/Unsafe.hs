-- | Pure functions that use foreign memory inside.
module Foreign.Marshal.Unsafe (unsafeLocalState) where

import GHC.IO (unsafePerformIO)

unsafeLocalState :: IO a -> a
unsafeLocalState = unsafePerformIO
