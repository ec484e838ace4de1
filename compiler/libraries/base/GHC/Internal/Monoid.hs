{-# LANGUAGE NoImplicitPrelude #-}

-- | The classes 'Semigroup' and 'Monoid'.
module GHC.Internal.Monoid
  ( Semigroup (..), Monoid (..), NonEmpty (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid
  ) where

import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Real
import GHC.Show

infixr 6 <>
infixr 5 :|

-- | A list with at least one element.
data NonEmpty a = a :| [a]
  deriving (Eq, Ord, Show)

class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  stimes :: Integral b => b -> a -> a
  x <> y = sconcat (x :| [y])
  sconcat (x :| xs) = foldr1 (<>) (x : xs)
  stimes count x
    | count <= 0 = errorWithoutStackTrace "stimes: positive multiplier expected"
    | otherwise = repeatBySquaring (<>) (toInteger count) x
  {-# MINIMAL (<>) | sconcat #-}

class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mempty = mconcat []
  mappend = (<>)
  mconcat xs = foldr mappend mempty xs
  {-# INLINE mconcat #-}
  {-# MINIMAL mempty | mconcat #-}

-- | Combines a positive number of copies.
repeatBySquaring :: (a -> a -> a) -> Integer -> a -> a
repeatBySquaring combine count x
  | count == 1 = x
  | even count = half
  | otherwise = combine half x
  where
    half = repeatBySquaring combine (count `quot` 2) (combine x x)

stimesMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesMonoid: negative multiplier"
  EQ -> mempty
  GT -> repeatBySquaring mappend (toInteger count) x

stimesIdempotent :: Integral b => b -> a -> a
stimesIdempotent count x
  | count <= 0 = errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"
  | otherwise = x

stimesIdempotentMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesIdempotentMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesIdempotentMonoid: negative multiplier"
  EQ -> mempty
  GT -> x

instance Semigroup [a] where
  (<>) = (++)
  stimes count xs
    | count < 0 = errorWithoutStackTrace "stimes: [], negative multiplier"
    | otherwise = copies count
    where
      copies n = if n == 0 then [] else xs ++ copies (n - 1)

instance Monoid [a] where
  mempty = []
  mconcat lists = concat lists
  {-# INLINE mconcat #-}

instance Semigroup (NonEmpty a) where
  ~(x :| xs) <> ys = x :| (xs ++ case ys of y :| rest -> y : rest)

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f = \x -> stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty

instance Semigroup Ordering where
  EQ <> next = next
  decided <> _ = decided
  stimes = stimesIdempotentMonoid

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> y = y
  x <> Nothing = x
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes count (Just x) = case compare count 0 of
    LT -> errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    EQ -> Nothing
    GT -> Just (stimes count x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes count (a, b) = (stimes count a, stimes count b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes count (a, b, c) = (stimes count a, stimes count b, stimes count c)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (a', b', c', d') = (a <> a', b <> b', c <> c', d <> d')
  stimes count (a, b, c, d) = (stimes count a, stimes count b, stimes count c, stimes count d)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e) => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (a', b', c', d', e') = (a <> a', b <> b', c <> c', d <> d', e <> e')
  stimes count (a, b, c, d, e) = (stimes count a, stimes count b, stimes count c, stimes count d, stimes count e)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)
