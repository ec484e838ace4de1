-- | Hashing by a type's generic representation.
module Data.Hashable.Generic (genericHashWithSalt, GHashable) where

import Data.Hashable.Class
