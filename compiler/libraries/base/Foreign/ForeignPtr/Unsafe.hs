-- | The address in a foreign pointer, without keeping its memory alive.
module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import GHC.ForeignPtr
