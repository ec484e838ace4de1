-- | An old name for "Foreign.ForeignPtr".
module Foreign.ForeignPtr.Safe (module Foreign.ForeignPtr) where

import Foreign.ForeignPtr
