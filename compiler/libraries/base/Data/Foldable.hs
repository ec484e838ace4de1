{-# LANGUAGE NoImplicitPrelude #-}

-- | Structures whose elements can be combined into one value. The functions here consume 'toList' or call
-- 'foldr', so they fuse with whatever produces a list.
module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Data.Either
import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives hiding (foldr)
import qualified GHC.List as List
import GHC.Num

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a
  fold xs = foldMap id xs
  foldMap f xs = foldr (\x rest -> mappend (f x) rest) mempty xs
  foldMap' f xs = foldl' (\total x -> total <> f x) mempty xs
  foldr step end xs = case foldMap (Rightwards . step) xs of Rightwards run -> run end
  foldr' step end xs = foldl (\resume x -> oneShot (\total -> resume $! step x total)) id xs end
  foldl step start xs = case foldMap (Leftwards . flip step) xs of Leftwards run -> run start
  foldl' step start xs = List.foldl' step start (toList xs)
  foldr1 step xs = orEmpty "foldr1" (foldr (\x rest -> Just (onto (step x) x rest)) Nothing xs)
  foldl1 step xs = orEmpty "foldl1" (foldl (\front x -> Just (onto (`step` x) x front)) Nothing xs)
  toList xs = build (\cons nil -> foldr cons nil xs)
  null xs = foldr (\_ _ -> False) True xs
  length xs = foldl' (\count _ -> count + 1) 0 xs
  elem x xs = any (== x) xs
  maximum xs = reduceStrictly "maximum" max xs
  minimum xs = reduceStrictly "minimum" min xs
  sum xs = foldl' (+) 0 xs
  product xs = foldl' (*) 1 xs
  {-# INLINE foldMap #-}
  {-# INLINE foldl' #-}
  {-# INLINE toList #-}
  {-# MINIMAL foldMap | foldr #-}

-- | Functions under composition, in the two orders.
newtype Rightwards a = Rightwards (a -> a)

newtype Leftwards a = Leftwards (a -> a)

instance Semigroup (Rightwards a) where
  Rightwards f <> Rightwards g = Rightwards (f . g)

instance Monoid (Rightwards a) where
  mempty = Rightwards id

instance Semigroup (Leftwards a) where
  Leftwards f <> Leftwards g = Leftwards (g . f)

instance Monoid (Leftwards a) where
  mempty = Leftwards id

-- | Combines an element with the result so far, if there is one.
onto :: (a -> a) -> a -> Maybe a -> a
onto _ x Nothing = x
onto combine _ (Just y) = combine y

orEmpty :: String -> Maybe a -> a
orEmpty _ (Just x) = x
orEmpty function Nothing = emptyStructure function

emptyStructure :: String -> a
emptyStructure function = errorWithoutStackTrace (function ++ ": empty structure")
{-# NOINLINE emptyStructure #-}

reduceStrictly :: Foldable t => String -> (a -> a -> a) -> t a -> a
reduceStrictly function step xs = orEmpty function (foldl' (\front x -> Just $! onto (`step` x) x front) Nothing xs)
{-# INLINE reduceStrictly #-}

instance Foldable [] where
  fold xs = mconcat xs
  foldr step end xs = List.foldr step end xs
  foldr' step end xs = List.foldl' (flip step) end (List.reverse xs)
  foldl step start xs = List.foldl step start xs
  foldr1 = List.foldr1
  foldl1 = List.foldl1
  toList xs = xs
  null xs = List.null xs
  length xs = List.length xs
  elem x xs = List.elem x xs
  maximum xs = List.maximum xs
  minimum xs = List.minimum xs
  sum xs = List.sum xs
  product xs = List.product xs
  {-# INLINE fold #-}
  {-# INLINE foldr #-}
  {-# INLINE foldl #-}
  {-# INLINE null #-}
  {-# INLINE length #-}
  {-# INLINE elem #-}
  {-# INLINE maximum #-}
  {-# INLINE minimum #-}
  {-# INLINE sum #-}
  {-# INLINE product #-}

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = f x `mappend` foldMap f xs
  foldr step end ~(x :| xs) = step x (List.foldr step end xs)
  foldl step start (x :| xs) = List.foldl step (step start x) xs
  foldr1 step (x :| xs) = List.foldr1 step (x : xs)
  foldl1 step (x :| xs) = List.foldl step x xs
  toList ~(x :| xs) = x : xs

instance Foldable Maybe where
  foldMap _ Nothing = mempty
  foldMap f (Just x) = f x
  foldr _ end Nothing = end
  foldr step end (Just x) = step x end

instance Foldable (Either a) where
  foldMap = either (const mempty)
  foldr _ end (Left _) = end
  foldr step end (Right y) = step y end

instance Foldable ((,) a) where
  foldMap f (_, y) = f y
  foldr step end (_, y) = step y end

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM step end xs = foldl (\resume x total -> step x total >>= resume) return xs end

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM step start xs = foldr (\x resume total -> step total x >>= resume) return xs start
{-# INLINE foldlM #-}

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f xs = foldr (\x rest -> f x *> rest) (pure ()) xs
{-# INLINE traverse_ #-}

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ xs f = traverse_ f xs
{-# INLINE for_ #-}

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f xs = foldr (\x rest -> f x >> rest) (return ()) xs
{-# INLINE mapM_ #-}

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ xs f = mapM_ f xs
{-# INLINE forM_ #-}

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ actions = traverse_ id actions
{-# INLINE sequenceA_ #-}

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ actions = mapM_ id actions
{-# INLINE sequence_ #-}

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum choices = foldr (<|>) empty choices
{-# INLINE asum #-}

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum choices = asum choices
{-# INLINE msum #-}

concat :: Foldable t => t [a] -> [a]
concat lists = concatMap id lists
{-# INLINE concat #-}

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f xs = List.concatMap f (toList xs)
{-# INLINE concatMap #-}

and, or :: Foldable t => t Bool -> Bool
and xs = all id xs
or xs = any id xs
{-# INLINE and #-}
{-# INLINE or #-}

any, all :: Foldable t => (a -> Bool) -> t a -> Bool
any holds xs = foldr (\x rest -> holds x || rest) False xs
all holds xs = foldr (\x rest -> holds x && rest) True xs
{-# INLINE any #-}
{-# INLINE all #-}

-- | Of equal elements, 'maximumBy' gives the last and 'minimumBy' the first.
maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order xs =
  List.reduceStrictly (emptyStructure "maximumBy") (\x y -> case order x y of { GT -> x; _ -> y }) (toList xs)
minimumBy order xs =
  List.reduceStrictly (emptyStructure "minimumBy") (\x y -> case order x y of { GT -> y; _ -> x }) (toList xs)
{-# INLINE maximumBy #-}
{-# INLINE minimumBy #-}

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x xs = not (x `elem` xs)
{-# INLINE notElem #-}

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find holds xs = foldr (\x rest -> if holds x then Just x else rest) Nothing xs
{-# INLINE find #-}
