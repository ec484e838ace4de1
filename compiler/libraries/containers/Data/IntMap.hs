-- | Finite maps from integers, as Patricia trees: the lazy interface.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
