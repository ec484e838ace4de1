{-# LANGUAGE NoImplicitPrelude #-}

-- | The list functions of the Report's Prelude, for lists only.
module GHC.List (map, (++), foldr, build, augment, module GHC.Internal.List, module GHC.Internal.Zip) where

import GHC.Internal.Fusion
import GHC.Internal.List
import GHC.Internal.Zip
