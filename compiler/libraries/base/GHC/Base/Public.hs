{-# LANGUAGE NoImplicitPrelude #-}

-- | What a program gets when it imports "GHC.Base", which comes too early in the library to have every primop.
module GHC.Base.Public (module GHC.Base, module GHC.Prim.Public) where

import GHC.Base
import GHC.Prim.Public
