{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The classes 'Enum' and 'Bounded'. Enumerations are made of producers that fuse, also as arguments of a zip.
module GHC.Enum
  ( Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen
  , toEnumError, fromEnumError, succError, predError
  ) where

import GHC.Char
import GHC.Internal.Primitives
import GHC.Internal.Range
import GHC.Num
import GHC.Num.Integer
import GHC.Show

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen, enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (fromEnum x + 1)
  pred x = toEnum (fromEnum x - 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x y = map toEnum (enumFromToInt (fromEnum x) (fromEnum y))
  enumFromThenTo x y z = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum z))
  {-# INLINE enumFromTo #-}
  {-# MINIMAL toEnum, fromEnum #-}

boundedEnumFrom :: (Enum a, Bounded a) => a -> [a]
boundedEnumFrom x = map toEnum (enumFromToInt (fromEnum x) (fromEnum (maxBound `asTypeOf` x)))
{-# INLINE boundedEnumFrom #-}

boundedEnumFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedEnumFromThen x y = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum (bound `asTypeOf` x)))
  where
    bound = if fromEnum y >= fromEnum x then maxBound else minBound
{-# INLINE boundedEnumFromThen #-}

toEnumError :: Show a => String -> Int -> (a, a) -> b
toEnumError name tag bounds =
  errorWithoutStackTrace ("Enum.toEnum{" ++ name ++ "}: tag (" ++ shows tag (") is outside of bounds " ++ show bounds))
{-# NOINLINE toEnumError #-}

fromEnumError :: Show a => String -> a -> b
fromEnumError name value = errorWithoutStackTrace
  ("Enum.fromEnum{" ++ name ++ "}: value (" ++ shows value (") is outside of Int's bounds " ++ show (minInt, maxInt)))
{-# NOINLINE fromEnumError #-}

succError, predError :: String -> a
succError name = errorWithoutStackTrace ("Enum.succ{" ++ name ++ "}: tried to take `succ' of maxBound")
predError name = errorWithoutStackTrace ("Enum.pred{" ++ name ++ "}: tried to take `pred' of minBound")
{-# NOINLINE succError #-}
{-# NOINLINE predError #-}

badArgument :: String -> a
badArgument function = errorWithoutStackTrace ("Prelude.Enum." ++ function ++ ": bad argument")
{-# NOINLINE badArgument #-}

instance Bounded Int where
  minBound = minInt
  maxBound = maxInt

instance Enum Int where
  succ n
    | n == maxInt = errorWithoutStackTrace "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = n + 1
  pred n
    | n == minInt = errorWithoutStackTrace "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = n - 1
  toEnum n = n
  fromEnum n = n
  enumFrom from = enumFromToInt from maxInt
  enumFromTo from to = enumFromToInt from to
  enumFromThen from next = enumFromThenTo from next (if next >= from then maxInt else minInt)
  enumFromThenTo from next to = map (\k -> from + k * (next - from)) (enumFromToInt 0 (lastStep from next to))
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThen #-}
  {-# INLINE enumFromThenTo #-}

-- | The index of the last element of @[from, next .. to]@; negative if there is none.
lastStep :: Int -> Int -> Int -> Int
lastStep !from !next !to
  | next >= from = if to < from then -1 else steps (to - from) (next - from)
  | otherwise = if to > from then -1 else steps (from - to) (from - next)
  where
    steps _ (I# 0#) = maxInt
    steps (I# distance) (I# stride) = case I# (word2Int# (quotWord# (int2Word# distance) (int2Word# stride))) of
      count -> if count < 0 then maxInt else count

instance Bounded Word where
  minBound = 0
  maxBound = W# 0xFFFFFFFFFFFFFFFF##

instance Enum Word where
  succ n = if n == maxBound then succError "Word" else n + 1
  pred n = if n == 0 then predError "Word" else n - 1
  toEnum n = if n >= 0 then fromMachineInt n else toEnumError "Word" n (minBound :: Word, maxBound)
  fromEnum n = if n <= fromMachineInt maxInt then fromMachineWord n else fromEnumError "Word" n
  enumFrom from = enumFromTo from maxBound
  enumFromTo from to = map unbias (enumFromToInt (bias from) (bias to))
  enumFromThen from next = map unbias (enumFromThen (bias from) (bias next))
  enumFromThenTo from next to = map unbias (enumFromThenTo (bias from) (bias next) (bias to))
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThen #-}
  {-# INLINE enumFromThenTo #-}

-- | Maps words onto integers, keeping their order and distances.
bias :: Word -> Int
bias n = fromMachineWord n + minInt

unbias :: Int -> Word
unbias n = fromMachineInt (n - minInt)

instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum = fromMachineInt
  fromEnum = integerToInt
  enumFrom from = countIntegers from 1 Nothing
  enumFromThen from next = countIntegers from (next - from) Nothing
  enumFromTo from to = countIntegers from 1 (Just to)
  enumFromThenTo from next to = countIntegers from (next - from) (Just to)
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}
  {-# INLINE enumFromThen #-}
  {-# INLINE enumFromThenTo #-}

instance Bounded Char where
  minBound = '\0'
  maxBound = '\x10FFFF'

instance Enum Char where
  succ c = if c == maxBound then badArgument "Char.succ" else unsafeChr (ord c + 1)
  pred c = if c == minBound then badArgument "Char.pred" else unsafeChr (ord c - 1)
  toEnum = chr
  fromEnum = ord
  enumFrom from = enumFromTo from maxBound
  enumFromTo from to = map unsafeChr (enumFromToInt (ord from) (ord to))
  enumFromThen = boundedEnumFromThen
  enumFromThenTo from next to = map unsafeChr (enumFromThenTo (ord from) (ord next) (ord to))
  {-# INLINE enumFrom #-}
  {-# INLINE enumFromTo #-}

instance Bounded () where
  minBound = ()
  maxBound = ()

instance Enum () where
  succ _ = badArgument "().succ"
  pred _ = badArgument "().pred"
  toEnum n = if n == 0 then () else badArgument "().toEnum"
  fromEnum () = 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  succ b = if b then badArgument "Bool.succ" else True
  pred b = if b then False else badArgument "Bool.pred"
  toEnum 0 = False
  toEnum 1 = True
  toEnum _ = badArgument "Bool.toEnum"
  fromEnum b = if b then 1 else 0
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Bounded Ordering where
  minBound = LT
  maxBound = GT

instance Enum Ordering where
  succ order = if order == GT then badArgument "Ordering.succ" else toEnum (fromEnum order + 1)
  pred order = if order == LT then badArgument "Ordering.pred" else toEnum (fromEnum order - 1)
  toEnum 0 = LT
  toEnum 1 = EQ
  toEnum 2 = GT
  toEnum _ = badArgument "Ordering.toEnum"
  fromEnum order = I# (getTag order)
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

deriving instance (Bounded a, Bounded b) => Bounded (a, b)
deriving instance (Bounded a, Bounded b, Bounded c) => Bounded (a, b, c)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d) => Bounded (a, b, c, d)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e) => Bounded (a, b, c, d, e)
deriving instance (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f) => Bounded (a, b, c, d, e, f)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g)
  => Bounded (a, b, c, d, e, f, g)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h)
  => Bounded (a, b, c, d, e, f, g, h)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i)
  => Bounded (a, b, c, d, e, f, g, h, i)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j)
  => Bounded (a, b, c, d, e, f, g, h, i, j)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j,
   Bounded k)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j,
   Bounded k, Bounded l)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j,
   Bounded k, Bounded l, Bounded m)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j,
   Bounded k, Bounded l, Bounded m, Bounded n)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n)
deriving instance
  (Bounded a, Bounded b, Bounded c, Bounded d, Bounded e, Bounded f, Bounded g, Bounded h, Bounded i, Bounded j,
   Bounded k, Bounded l, Bounded m, Bounded n, Bounded o)
  => Bounded (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
