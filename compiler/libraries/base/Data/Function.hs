{-# LANGUAGE NoImplicitPrelude #-}

-- | Combinators on functions.
module Data.Function (id, const, (.), flip, ($), (&), fix, on) where

import GHC.Internal.Basics

infixl 1 &
infixl 0 `on`

(&) :: a -> (a -> b) -> b
x & f = f x
{-# INLINE (&) #-}

fix :: (a -> a) -> a
fix f = let x = f x in x
{-# INLINE fix #-}

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine f = \x y -> combine (f x) (f y)
{-# INLINE on #-}
