-- | C's types, strings and errors.
module Foreign.C (module Exports) where

import Foreign.C.Error as Exports
import Foreign.C.String as Exports
import Foreign.C.Types as Exports
