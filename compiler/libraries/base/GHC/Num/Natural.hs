{-# LANGUAGE NoImplicitPrelude #-}

-- | Unbounded numbers that are never negative.
module GHC.Num.Natural (module GHC.Natural) where

import GHC.Natural
