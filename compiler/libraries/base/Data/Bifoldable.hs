-- | Structures with two types of elements that can be folded.
module Data.Bifoldable
  ( Bifoldable (..), bifoldr', bifoldr1, bifoldrM, bifoldl', bifoldl1, bifoldlM
  , bitraverse_, bifor_, bimapM_, biforM_, bimsum, bisequenceA_, bisequence_, biasum
  , biList, binull, bilength, bielem, bimaximum, biminimum, bisum, biproduct, biconcat, biconcatMap
  , biand, bior, biany, biall, bimaximumBy, biminimumBy, binotElem, bifind
  ) where

import Data.Foldable
import Data.Functor.Const
import Data.Monoid
import GHC.Base (Alternative)

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifold = bifoldMap id id
  bifoldMap f g = bifoldr (mappend . f) (mappend . g) mempty
  bifoldr f g end xs = appEndo (bifoldMap (Endo . f) (Endo . g) xs) end
  bifoldl f g start xs = appEndo (getDual (bifoldMap (Dual . Endo . flip f) (Dual . Endo . flip g) xs)) start
  {-# MINIMAL bifoldr | bifoldMap #-}

-- | All elements in order, each through the function for its type.
listWith :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
listWith f g = bifoldr ((:) . f) ((:) . g) []

biList :: Bifoldable t => t a a -> [a]
biList = listWith id id

-- | Applies a function that needs at least one element.
onElements :: Bifoldable t => String -> ([a] -> a) -> t a a -> a
onElements function f xs = case biList xs of
  [] -> errorWithoutStackTrace (function ++ ": empty structure")
  elements -> f elements

bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g end = foldr' id end . listWith f g

bifoldl' :: Bifoldable t => (a -> b -> a) -> (a -> c -> a) -> a -> t b c -> a
bifoldl' f g start = foldl' (flip id) start . listWith (flip f) (flip g)

bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 = onElements "bifoldr1" . foldr1
bifoldl1 = onElements "bifoldl1" . foldl1

bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g end = foldrM id end . listWith f g

bifoldlM :: (Bifoldable t, Monad m) => (a -> b -> m a) -> (a -> c -> m a) -> a -> t b c -> m a
bifoldlM f g start = foldlM (flip id) start . listWith (flip f) (flip g)

bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr ((*>) . f) ((*>) . g) (pure ())
bimapM_ = bitraverse_

bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ xs f g = bitraverse_ f g xs
biforM_ = bifor_

bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id
bisequenceA_ = bisequence_

biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum = asum . biList
bimsum = biasum

binull :: Bifoldable t => t a b -> Bool
binull = null . listWith Left Right

bilength :: Bifoldable t => t a b -> Int
bilength = length . listWith Left Right

bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x = elem x . biList
binotElem x = not . bielem x

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = onElements "bimaximum" maximum
biminimum = onElements "biminimum" minimum

bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy = onElements "bifoldr1" . maximumBy
biminimumBy = onElements "bifoldr1" . minimumBy

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand = and . biList
bior = or . biList

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany f g = or . listWith f g
biall f g = and . listWith f g

bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind holds = find holds . biList

instance Bifoldable Either where
  bifoldMap = either

instance Bifoldable Const where
  bifoldMap f _ (Const x) = f x

instance Bifoldable (,) where
  bifoldMap f g ~(x, y) = f x <> g y

instance Bifoldable ((,,) a) where
  bifoldMap f g ~(_, x, y) = f x <> g y

instance Bifoldable ((,,,) a b) where
  bifoldMap f g ~(_, _, x, y) = f x <> g y

instance Bifoldable ((,,,,) a b c) where
  bifoldMap f g ~(_, _, _, x, y) = f x <> g y

instance Bifoldable ((,,,,,) a b c d) where
  bifoldMap f g ~(_, _, _, _, x, y) = f x <> g y

instance Bifoldable ((,,,,,,) a b c d e) where
  bifoldMap f g ~(_, _, _, _, _, x, y) = f x <> g y
