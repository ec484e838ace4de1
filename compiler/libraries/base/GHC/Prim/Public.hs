{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | What a program gets when it imports "GHC.Prim": the compiler's own primops, and those that are written over them.
module GHC.Prim.Public (module Primops) where

import GHC.Prim as Primops hiding (Constraint, Nat, Symbol, Type)
import GHC.Prim.ArrayArray as Primops
import GHC.Prim.Compound as Primops
import GHC.Prim.Concurrent as Primops
import GHC.Prim.Exception as Primops
import GHC.Prim.Hints as Primops
import GHC.Prim.STM as Primops
