-- | Folds, searches and comparisons.
module Data.Vector.Internal.Fold
  ( foldl, foldl', foldr, foldr', ifoldl, ifoldl', ifoldr, ifoldr', indexedBackwards, foldl1, foldl1', foldr1, foldr1'
  , foldMap, foldMap', foldM, foldM', foldM_, foldM'_, ifoldM, ifoldM', ifoldM_, ifoldM'_, fold1M, fold1M', fold1M_
  , fold1M'_, all, any, and, or, sum, product, maximum, minimum, maximumBy, minimumBy, maximumOn, minimumOn, maxIndex
  , minIndex, maxIndexBy, minIndexBy, elem, notElem, find, findIndex, findIndexR, elemIndex, eqBy, cmpBy, eq, cmp
  ) where

import Control.Monad (void)
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Check
import Data.Vector.Internal.Stream (Stream (..))
import Data.Vector.Internal.Stream qualified as S
import Prelude hiding
  (all, and, any, elem, foldMap, foldl, foldl1, foldr, foldr1, maximum, minimum, notElem, or, product, sum)

infix 4 `elem`, `notElem`

foldl, foldl' :: Vector v b => (a -> b -> a) -> a -> v b -> a
foldl f start v = S.run (elements v) (\total x resume -> resume (f total x)) id start
foldl' f start v = S.foldl' f start (elements v)
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' :: Vector v a => (a -> b -> b) -> b -> v a -> b
foldr f end v = S.foldr f end (elements v)
foldr' f end v = S.foldl' (flip f) end (backwards v)
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

ifoldl, ifoldl' :: Vector v b => (a -> Int -> b -> a) -> a -> v b -> a
ifoldl f start v = S.run (withIndices v) (\total (i, x) resume -> resume (f total i x)) id start
ifoldl' f start v = S.foldl' (\total (i, x) -> f total i x) start (withIndices v)
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' :: Vector v a => (Int -> a -> b -> b) -> b -> v a -> b
ifoldr f end v = S.foldr (\(i, x) -> f i x) end (withIndices v)
ifoldr' f end v = S.foldl' (\total (i, x) -> f i x total) end (indexedBackwards v)
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

withIndices, indexedBackwards :: Vector v a => v a -> Stream (Int, a)
withIndices v = S.imap (,) (elements v)
indexedBackwards !v = S.imap (\back x -> (basicLength v - 1 - back, x)) (backwards v)
{-# INLINE withIndices #-}
{-# INLINE indexedBackwards #-}

-- | A left fold that starts from the first element, in the style of 'S.run'.
fromFirst :: String -> Stream a -> (a -> a -> (a -> r) -> r) -> (a -> r) -> r
fromFirst function source@(Indexed count at) step done = case check function "empty stream" (count > 0) (at 0) of
  Box first -> S.run (S.drop 1 source) step done first
fromFirst function source step done = S.run source next (maybe (failure function "empty stream") done) Nothing
  where
    next Nothing x resume = resume (Just x)
    next (Just total) x resume = step total x (\later -> resume (Just later))
    {-# INLINE next #-}
{-# INLINE fromFirst #-}

foldl1, foldl1', foldr1, foldr1' :: Vector v a => (a -> a -> a) -> v a -> a
foldl1 f v = fromFirst "foldl1" (elements v) (\total x resume -> resume (f total x)) id
foldl1' f v = fromFirst "foldl1'" (elements v) (\ !total x resume -> resume $! f total x) id
foldr1 f !v = check "foldr1" "empty stream" (count > 0) (S.foldr f final (S.take (count - 1) (elements v)))
  where
    count = basicLength v
    final = unBox (basicUnsafeIndexM v (count - 1))
foldr1' f v = fromFirst "foldr1'" (backwards v) (\ !total x resume -> resume $! f x total) id
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}
{-# INLINE foldr1' #-}

foldMap, foldMap' :: (Monoid m, Vector v a) => (a -> m) -> v a -> m
foldMap f v = foldr (mappend . f) mempty v
foldMap' f v = foldl' (\total x -> total <> f x) mempty v
{-# INLINE foldMap #-}
{-# INLINE foldMap' #-}

foldM, foldM' :: (Monad m, Vector v b) => (a -> b -> m a) -> a -> v b -> m a
foldM f start v = S.foldM f start (elements v)
foldM' f start v = S.foldM' f start (elements v)
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldM_, foldM'_ :: (Monad m, Vector v b) => (a -> b -> m a) -> a -> v b -> m ()
foldM_ f start v = void (foldM f start v)
foldM'_ f start v = void (foldM' f start v)
{-# INLINE foldM_ #-}
{-# INLINE foldM'_ #-}

ifoldM, ifoldM' :: (Monad m, Vector v b) => (a -> Int -> b -> m a) -> a -> v b -> m a
ifoldM f start v = S.foldM (\total (i, x) -> f total i x) start (withIndices v)
ifoldM' f start v = S.foldM' (\total (i, x) -> f total i x) start (withIndices v)
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

ifoldM_, ifoldM'_ :: (Monad m, Vector v b) => (a -> Int -> b -> m a) -> a -> v b -> m ()
ifoldM_ f start v = void (ifoldM f start v)
ifoldM'_ f start v = void (ifoldM' f start v)
{-# INLINE ifoldM_ #-}
{-# INLINE ifoldM'_ #-}

fold1M, fold1M' :: (Monad m, Vector v a) => (a -> a -> m a) -> v a -> m a
fold1M f v = fromFirst "fold1M" (elements v) (\total x resume -> f total x >>= resume) return
fold1M' f v = fromFirst "fold1M'" (elements v) (\ !total x resume -> f total x >>= resume) (return $!)
{-# INLINE fold1M #-}
{-# INLINE fold1M' #-}

fold1M_, fold1M'_ :: (Monad m, Vector v a) => (a -> a -> m a) -> v a -> m ()
fold1M_ f v = void (fold1M f v)
fold1M'_ f v = void (fold1M' f v)
{-# INLINE fold1M_ #-}
{-# INLINE fold1M'_ #-}

all, any :: Vector v a => (a -> Bool) -> v a -> Bool
all test v = foldr (\x rest -> test x && rest) True v
any test v = foldr (\x rest -> test x || rest) False v
{-# INLINE all #-}
{-# INLINE any #-}

and, or :: Vector v Bool => v Bool -> Bool
and v = all id v
or v = any id v
{-# INLINE and #-}
{-# INLINE or #-}

sum, product :: (Vector v a, Num a) => v a -> a
sum v = foldl' (+) 0 v
product v = foldl' (*) 1 v
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: (Vector v a, Ord a) => v a -> a
maximum v = foldl1' max v
minimum v = foldl1' min v
{-# INLINE maximum #-}
{-# INLINE minimum #-}

-- | Of equal elements, these and the like give the first.
maximumBy, minimumBy :: Vector v a => (a -> a -> Ordering) -> v a -> a
maximumBy order v = foldl1' (\best x -> if order best x == LT then x else best) v
minimumBy order v = foldl1' (\best x -> if order best x == GT then x else best) v
{-# INLINE maximumBy #-}
{-# INLINE minimumBy #-}

maximumOn, minimumOn :: (Ord b, Vector v a) => (a -> b) -> v a -> a
maximumOn key v = snd (bestOf (<) (S.map (\x -> (key x, x)) (elements v)))
minimumOn key v = snd (bestOf (>) (S.map (\x -> (key x, x)) (elements v)))
{-# INLINE maximumOn #-}
{-# INLINE minimumOn #-}

maxIndex, minIndex :: (Vector v a, Ord a) => v a -> Int
maxIndex v = maxIndexBy compare v
minIndex v = minIndexBy compare v
{-# INLINE maxIndex #-}
{-# INLINE minIndex #-}

maxIndexBy, minIndexBy :: Vector v a => (a -> a -> Ordering) -> v a -> Int
maxIndexBy order v = snd (bestOf (\best x -> order best x == LT) (S.imap (\i x -> (x, i)) (elements v)))
minIndexBy order v = snd (bestOf (\best x -> order best x == GT) (S.imap (\i x -> (x, i)) (elements v)))
{-# INLINE maxIndexBy #-}
{-# INLINE minIndexBy #-}

-- | The pair with the best key, given whether one key is beaten by a later one.
bestOf :: (k -> k -> Bool) -> Stream (k, a) -> (k, a)
bestOf beaten pairs =
  fromFirst "maximum" pairs (\(best, x) (key, y) resume
    -> if beaten best key then resume (key, y) else resume (best, x)) id
{-# INLINE bestOf #-}

elem, notElem :: (Vector v a, Eq a) => a -> v a -> Bool
elem x v = any (x ==) v
notElem x v = not (elem x v)
{-# INLINE elem #-}
{-# INLINE notElem #-}

find :: Vector v a => (a -> Bool) -> v a -> Maybe a
find test v = foldr (\x rest -> if test x then Just x else rest) Nothing v
{-# INLINE find #-}

findIndex, findIndexR :: Vector v a => (a -> Bool) -> v a -> Maybe Int
findIndex test v = ifoldr (\i x rest -> if test x then Just i else rest) Nothing v
findIndexR test v = S.foldr (\(i, x) rest -> if test x then Just i else rest) Nothing (indexedBackwards v)
{-# INLINE findIndex #-}
{-# INLINE findIndexR #-}

elemIndex :: (Vector v a, Eq a) => a -> v a -> Maybe Int
elemIndex x v = findIndex (x ==) v
{-# INLINE elemIndex #-}

eqBy :: (Vector v a, Vector v b) => (a -> b -> Bool) -> v a -> v b -> Bool
eqBy same one other =
  basicLength one == basicLength other && S.foldr (&&) True (S.zipWith same (elements one) (elements other))
{-# INLINE eqBy #-}

cmpBy :: (Vector v a, Vector v b) => (a -> b -> Ordering) -> v a -> v b -> Ordering
cmpBy order one other =
  S.foldr (<>) (compare (basicLength one) (basicLength other)) (S.zipWith order (elements one) (elements other))
{-# INLINE cmpBy #-}

eq :: (Vector v a, Eq a) => v a -> v a -> Bool
eq one other = eqBy (==) one other

cmp :: (Vector v a, Ord a) => v a -> v a -> Ordering
cmp one other = cmpBy compare one other
