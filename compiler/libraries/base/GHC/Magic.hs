{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Identity functions that speak to the optimiser.
module GHC.Magic (inline, noinline, lazy, oneShot, runRW#) where

import GHC.Prim

inline :: a -> a
inline x = x

noinline :: a -> a
noinline x = x
{-# NOINLINE noinline #-}
