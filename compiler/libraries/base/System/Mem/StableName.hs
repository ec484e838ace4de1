-- | Names for objects that stay the same when the objects move.
module System.Mem.StableName (StableName, makeStableName, hashStableName, eqStableName) where

import GHC.StableName
