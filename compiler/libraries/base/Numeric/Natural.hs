{-# LANGUAGE NoImplicitPrelude #-}

-- | Unbounded numbers that are never negative. An operation whose result would be throws @Underflow@.
module Numeric.Natural (Natural) where

import GHC.Natural
