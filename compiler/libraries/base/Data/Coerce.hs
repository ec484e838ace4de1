{-# LANGUAGE NoImplicitPrelude #-}

-- | Safe conversions between types of one representation.
module Data.Coerce (coerce, Coercible) where

import GHC.Prim
