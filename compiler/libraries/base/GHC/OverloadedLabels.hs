{-# LANGUAGE AllowAmbiguousTypes, DataKinds, NoImplicitPrelude #-}

-- | What @#label@ means.
module GHC.OverloadedLabels (IsLabel (..)) where

import GHC.Prim (Symbol)

class IsLabel (x :: Symbol) a where
  fromLabel :: a
