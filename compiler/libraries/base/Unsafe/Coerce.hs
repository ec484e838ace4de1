{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Conversions that the type checker takes on trust.
module Unsafe.Coerce (unsafeCoerce, unsafeCoerce#) where

import GHC.Prim

unsafeCoerce :: a -> b
unsafeCoerce x = unsafeCoerce# x
