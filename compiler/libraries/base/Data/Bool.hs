{-# LANGUAGE NoImplicitPrelude #-}

-- | Truth values.
module Data.Bool (Bool (..), (&&), (||), not, otherwise, bool) where

import GHC.Internal.Primitives

bool :: a -> a -> Bool -> a
bool whenFalse whenTrue condition = if condition then whenTrue else whenFalse
