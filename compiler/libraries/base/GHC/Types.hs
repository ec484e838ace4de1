{-# LANGUAGE MagicHash, NoImplicitPrelude, TypeFamilies, UnboxedTuples #-}

-- | The basic data types, without their instances.
module GHC.Types
  ( Bool (..), Char (..), Int (..), Word (..), Float (..), Double (..), Ordering (..), IO (..), SPEC (..)
  , isTrue#, Any
  , Type, Constraint, Symbol, Nat, TYPE, RuntimeRep (..), Coercible, type (~), type (~~)
  ) where

import GHC.Prim

data Bool = False | True

data Ordering = LT | EQ | GT

data Char = C# Char#

data Int = I# Int#

data Word = W# Word#

data Float = F# Float#

data Double = D# Double#

newtype IO a = IO (State# RealWorld -> (# State# RealWorld, a #))

-- | An argument that asks for its loop to be specialised on constructor arguments.
data SPEC = SPEC | SPEC2

-- | A type of any kind about which nothing is known.
type family Any :: k

-- | Reads the result of a primitive comparison.
isTrue# :: Int# -> Bool
isTrue# 0# = False
isTrue# _ = True
{-# INLINE isTrue# #-}
