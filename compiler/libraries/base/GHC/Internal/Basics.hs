{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Combinators on functions, and conversions that need no class.
module GHC.Internal.Basics
  ( String, id, const, (.), flip, ($), ($!), otherwise, until, asTypeOf
  , ord, unsafeChr, getTag, minInt, maxInt, quotInt, remInt, divInt, modInt
  ) where

import GHC.Classes
import GHC.Prim
import GHC.Types

infixr 9 .
infixr 0 $, $!

type String = [Char]

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g = \x -> f (g x)
{-# INLINE (.) #-}

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($) :: forall {r} a (b :: TYPE r). (a -> b) -> a -> b
f $ x = f x
{-# INLINE ($) #-}

($!) :: forall {r} a (b :: TYPE r). (a -> b) -> a -> b
f $! (!x) = f x
{-# INLINE ($!) #-}

otherwise :: Bool
otherwise = True

until :: (a -> Bool) -> (a -> a) -> a -> a
until done step = go
  where
    go x = if done x then x else go (step x)

asTypeOf :: a -> a -> a
asTypeOf x _ = x

ord :: Char -> Int
ord (C# c) = I# (ord# c)

unsafeChr :: Int -> Char
unsafeChr (I# n) = C# (chr# n)

-- | The position of a value's constructor in its declaration, from zero.
getTag :: a -> Int#
getTag !x = dataToTag# x
{-# INLINE getTag #-}

minInt, maxInt :: Int
minInt = I# -0x8000000000000000#
maxInt = I# 0x7FFFFFFFFFFFFFFF#

-- | Division without the checks for a zero divisor and for overflow.
quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt (I# x) (I# y) = I# (quotInt# x y)
remInt (I# x) (I# y) = I# (remInt# x y)
divInt (I# x) (I# y) = I# (divInt# x y)
modInt (I# x) (I# y) = I# (modInt# x y)
