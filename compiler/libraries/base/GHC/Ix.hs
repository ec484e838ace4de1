{-# LANGUAGE NoImplicitPrelude #-}

-- | The class of array indices.
module GHC.Ix (Ix (..), indexError) where

import GHC.Enum
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show

class Ord a => Ix a where
  range :: (a, a) -> [a]
  index, unsafeIndex :: (a, a) -> a -> Int
  inRange :: (a, a) -> a -> Bool
  rangeSize, unsafeRangeSize :: (a, a) -> Int
  index bounds i = if inRange bounds i then unsafeIndex bounds i else outOfRange
  unsafeIndex bounds i = index bounds i
  rangeSize bounds@(_, upper) = if inRange bounds upper then unsafeIndex bounds upper + 1 else 0
  unsafeRangeSize bounds@(_, upper) = unsafeIndex bounds upper + 1
  {-# INLINE index #-}
  {-# MINIMAL range, (index | unsafeIndex), inRange #-}

outOfRange :: Int
outOfRange = errorWithoutStackTrace "Error in array index"
{-# NOINLINE outOfRange #-}

indexError :: Show a => (a, a) -> a -> String -> b
indexError bounds i name = errorWithoutStackTrace
  ("Ix{" ++ name ++ "}.index: Index (" ++ shows i (") out of range (" ++ shows bounds ")"))
{-# NOINLINE indexError #-}

-- | 'index' for a type whose failure can be described.
namedIndex :: (Ix a, Show a) => String -> (a, a) -> a -> Int
namedIndex name (lower, upper) i
  | inRange (lower, upper) i = unsafeIndex (lower, upper) i
  | otherwise = indexError (lower, upper) i name
{-# INLINE namedIndex #-}

between :: Ord a => (a, a) -> a -> Bool
between (lower, upper) i = lower <= i && i <= upper
{-# INLINE between #-}

enumOffset :: Enum a => (a, a) -> a -> Int
enumOffset (lower, _) i = fromEnum i - fromEnum lower

instance Ix Int where
  range (lower, upper) = enumFromToInt lower upper
  unsafeIndex = enumOffset
  index bounds i = namedIndex "Int" bounds i
  inRange (!lower, !upper) i = between (lower, upper) i
  {-# INLINE range #-}
  {-# INLINE index #-}

instance Ix Word where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex (lower, _) i = fromIntegral (i - lower)
  inRange = between

instance Ix Integer where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex (lower, _) i = fromInteger (i - lower)
  index = namedIndex "Integer"
  inRange = between

instance Ix Char where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex = enumOffset
  index = namedIndex "Char"
  inRange = between

instance Ix Bool where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex = enumOffset
  index = namedIndex "Bool"
  inRange = between

instance Ix Ordering where
  range (lower, upper) = enumFromTo lower upper
  unsafeIndex = enumOffset
  index = namedIndex "Ordering"
  inRange = between

instance Ix () where
  range ((), ()) = [()]
  unsafeIndex ((), ()) () = 0
  inRange ((), ()) () = True

instance (Ix a, Ix b) => Ix (a, b) where
  range ((la, lb), (ua, ub)) = concatMap (\a -> map (\b -> (a, b)) (range (lb, ub))) (range (la, ua))
  unsafeIndex ((la, lb), (ua, ub)) (a, b) = unsafeIndex (la, ua) a * unsafeRangeSize (lb, ub) + unsafeIndex (lb, ub) b
  inRange ((la, lb), (ua, ub)) (a, b) = inRange (la, ua) a && inRange (lb, ub) b
  {-# INLINE range #-}
  {-# INLINE unsafeIndex #-}
  {-# INLINE inRange #-}

-- A wider tuple is indexed as the pair of its front and its last component.

instance (Ix a, Ix b, Ix c) => Ix (a, b, c) where
  range bounds = map (\((a, b), c) -> (a, b, c)) (range (both split3 bounds))
  unsafeIndex bounds i = unsafeIndex (both split3 bounds) (split3 i)
  inRange bounds i = inRange (both split3 bounds) (split3 i)
  {-# INLINE unsafeIndex #-}
  {-# INLINE inRange #-}

instance (Ix a, Ix b, Ix c, Ix d) => Ix (a, b, c, d) where
  range bounds = map (\((a, b, c), d) -> (a, b, c, d)) (range (both split4 bounds))
  unsafeIndex bounds i = unsafeIndex (both split4 bounds) (split4 i)
  inRange bounds i = inRange (both split4 bounds) (split4 i)

instance (Ix a, Ix b, Ix c, Ix d, Ix e) => Ix (a, b, c, d, e) where
  range bounds = map (\((a, b, c, d), e) -> (a, b, c, d, e)) (range (both split5 bounds))
  unsafeIndex bounds i = unsafeIndex (both split5 bounds) (split5 i)
  inRange bounds i = inRange (both split5 bounds) (split5 i)

both :: (a -> b) -> (a, a) -> (b, b)
both f (lower, upper) = let { !l = f lower; !u = f upper } in (l, u)
{-# INLINE both #-}

split3 :: (a, b, c) -> ((a, b), c)
split3 (a, b, c) = ((a, b), c)

split4 :: (a, b, c, d) -> ((a, b, c), d)
split4 (a, b, c, d) = ((a, b, c), d)

split5 :: (a, b, c, d, e) -> ((a, b, c, d), e)
split5 (a, b, c, d, e) = ((a, b, c, d), e)
