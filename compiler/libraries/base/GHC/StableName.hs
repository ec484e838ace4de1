{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Names for objects that stay the same when the objects move, with their representation.
module GHC.StableName (StableName (..), makeStableName, hashStableName, eqStableName) where

import GHC.Base

data StableName a = StableName (StableName# a)

instance Eq (StableName a) where
  (==) = eqStableName

-- | Does not evaluate its argument; evaluating that may change its name.
makeStableName :: a -> IO (StableName a)
makeStableName value = IO (\s -> case makeStableName# value s of (# later, name #) -> (# later, StableName name #))

hashStableName :: StableName a -> Int
hashStableName (StableName name) = I# (stableNameToInt# name)

eqStableName :: StableName a -> StableName b -> Bool
eqStableName a b = hashStableName a == hashStableName b
