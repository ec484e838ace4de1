{-# LANGUAGE NoImplicitPrelude #-}

-- | Ranges of 'Integer'. They are a producer of their own, with no function among the arguments, so that the
-- optimiser knows them to be cheap and never keeps one in memory.
module GHC.Internal.Range (countIntegers, nextInteger) where

import GHC.Internal.List (unfoldr)
import GHC.Internal.Primitives
import GHC.Num

-- | Takes the first element, the stride, and the limit if there is one.
countIntegers :: Integer -> Integer -> Maybe Integer -> [Integer]
countIntegers from stride limit = unfoldr (nextInteger stride limit) from
{-# INLINE [1] countIntegers #-}

nextInteger :: Integer -> Maybe Integer -> Integer -> Maybe (Integer, Integer)
nextInteger stride limit !n = case limit of
  Just to | if stride >= 0 then n > to else n < to -> Nothing
  _ -> let !later = n + stride in Just (n, later)
{-# INLINE nextInteger #-}
