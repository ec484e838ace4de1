-- | Finite maps from ordered keys, as balanced trees: the lazy interface.
module Data.Map (module Data.Map.Lazy) where

import Data.Map.Lazy
