-- | Maps, filters, partitions and scans.
module Data.Vector.Internal.Transform
  ( map, imap, indexed, concatMap, performing, performing_, mapM, imapM, mapM_, imapM_, forM, iforM, forM_, iforM_
  , sequence, sequence_, filter, ifilter, mapMaybe, imapMaybe, findIndices, elemIndices, filterM, mapMaybeM, imapMaybeM
  , uniq, takeWhile, dropWhile, span, break, groupBy, group, partition, unstablePartition, partitionWith, prescanl
  , prescanl', postscanl, postscanl', scanl, scanl', prescanr, prescanr', postscanr, postscanr', scanr, scanr', iscanl
  , iscanl', iscanr, iscanr', scanl1, scanl1', scanr1, scanr1'
  ) where

import Control.Monad.ST (ST, runST)
import Data.List qualified as List
import Data.Maybe (fromMaybe)
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base
import Data.Vector.Generic.Mutable qualified as M
import Data.Vector.Internal.Access
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Check
import Data.Vector.Internal.Fold
import Data.Vector.Internal.Stream (Move (..), Size (..), Stream (..))
import Data.Vector.Internal.Stream qualified as S
import Prelude hiding
  ( break, concatMap, dropWhile, filter, length, map, mapM, mapM_, scanl, scanl1, scanr, scanr1, sequence, sequence_
  , span, splitAt, takeWhile )

map :: (Vector v a, Vector v b) => (a -> b) -> v a -> v b
map f v = collect (S.map f (elements v))
{-# INLINE map #-}

imap :: (Vector v a, Vector v b) => (Int -> a -> b) -> v a -> v b
imap f v = collect (S.imap f (elements v))
{-# INLINE imap #-}

indexed :: (Vector v a, Vector v (Int, a)) => v a -> v (Int, a)
indexed v = imap (,) v
{-# INLINE indexed #-}

concatMap :: (Vector v a, Vector v b) => (a -> v b) -> v a -> v b
concatMap f v = collect (S.concatMap (\x -> elements (f x)) (elements v))
{-# INLINE concatMap #-}

performing :: (Monad m, Vector v a) => Stream (m a) -> m (v a)
performing actions =
  collectM (S.size actions) (Feed (\put start -> S.foldM (\t action -> action >>= put t) start actions))
{-# INLINE performing #-}

performing_ :: Monad m => Stream (m a) -> m ()
performing_ actions = S.foldr (>>) (return ()) actions
{-# INLINE performing_ #-}

mapM :: (Monad m, Vector v a, Vector v b) => (a -> m b) -> v a -> m (v b)
mapM f v = performing (S.map f (elements v))
{-# INLINE mapM #-}

imapM :: (Monad m, Vector v a, Vector v b) => (Int -> a -> m b) -> v a -> m (v b)
imapM f v = performing (S.imap f (elements v))
{-# INLINE imapM #-}

mapM_ :: (Monad m, Vector v a) => (a -> m b) -> v a -> m ()
mapM_ f v = performing_ (S.map f (elements v))
{-# INLINE mapM_ #-}

imapM_ :: (Monad m, Vector v a) => (Int -> a -> m b) -> v a -> m ()
imapM_ f v = performing_ (S.imap f (elements v))
{-# INLINE imapM_ #-}

forM :: (Monad m, Vector v a, Vector v b) => v a -> (a -> m b) -> m (v b)
forM v f = mapM f v
{-# INLINE forM #-}

iforM :: (Monad m, Vector v a, Vector v b) => v a -> (Int -> a -> m b) -> m (v b)
iforM v f = imapM f v
{-# INLINE iforM #-}

forM_ :: (Monad m, Vector v a) => v a -> (a -> m b) -> m ()
forM_ v f = mapM_ f v
{-# INLINE forM_ #-}

iforM_ :: (Monad m, Vector v a) => v a -> (Int -> a -> m b) -> m ()
iforM_ v f = imapM_ f v
{-# INLINE iforM_ #-}

sequence :: (Monad m, Vector v a, Vector v (m a)) => v (m a) -> m (v a)
sequence v = performing (elements v)
{-# INLINE sequence #-}

sequence_ :: (Monad m, Vector v (m a)) => v (m a) -> m ()
sequence_ v = performing_ (elements v)
{-# INLINE sequence_ #-}

keptIf :: Bool -> a -> Maybe a
keptIf kept x = if kept then Just x else Nothing
{-# INLINE keptIf #-}

filter :: Vector v a => (a -> Bool) -> v a -> v a
filter test v = mapMaybe (\x -> keptIf (test x) x) v
{-# INLINE filter #-}

ifilter :: Vector v a => (Int -> a -> Bool) -> v a -> v a
ifilter test v = imapMaybe (\i x -> keptIf (test i x) x) v
{-# INLINE ifilter #-}

mapMaybe :: (Vector v a, Vector v b) => (a -> Maybe b) -> v a -> v b
mapMaybe f v = collect (S.mapMaybe f (elements v))
{-# INLINE mapMaybe #-}

imapMaybe :: (Vector v a, Vector v b) => (Int -> a -> Maybe b) -> v a -> v b
imapMaybe f v = collect (S.mapMaybe id (S.imap f (elements v)))
{-# INLINE imapMaybe #-}

findIndices :: (Vector v a, Vector v Int) => (a -> Bool) -> v a -> v Int
findIndices test v = imapMaybe (\i x -> keptIf (test x) i) v
{-# INLINE findIndices #-}

elemIndices :: (Vector v a, Vector v Int, Eq a) => a -> v a -> v Int
elemIndices x v = findIndices (x ==) v
{-# INLINE elemIndices #-}

filterM :: (Monad m, Vector v a) => (a -> m Bool) -> v a -> m (v a)
filterM test v = mapMaybeM (\x -> (`keptIf` x) <$> test x) v
{-# INLINE filterM #-}

mapMaybeM :: (Monad m, Vector v a, Vector v b) => (a -> m (Maybe b)) -> v a -> m (v b)
mapMaybeM f v = imapMaybeM (const f) v
{-# INLINE mapMaybeM #-}

imapMaybeM :: (Monad m, Vector v a, Vector v b) => (Int -> a -> m (Maybe b)) -> v a -> m (v b)
imapMaybeM f !v =
  collectM (AtMost (length v)) (Feed (\put start -> ifoldM (\t i x -> f i x >>= maybe (return t) (put t)) start v))
{-# INLINE imapMaybeM #-}

-- | Drops each element that equals the one before it.
uniq :: (Vector v a, Eq a) => v a -> v a
uniq v = collect (S.transform S.atMost move Nothing (elements v))
  where
    move (Just previous) x | previous == x = Drop (Just previous)
    move _ x = Emit x (Just x)
{-# INLINE uniq #-}

takeWhile, dropWhile :: Vector v a => (a -> Bool) -> v a -> v a
takeWhile test v = fst (span test v)
dropWhile test v = snd (span test v)
{-# INLINE [1] takeWhile #-}
{-# INLINE [1] dropWhile #-}

{-# RULES
"vector takeWhile/unstream" forall test source. takeWhile test (unstream source) =
  unstream (onStream (S.transform S.atMost (\() x -> if test x then Emit x () else Stop) ()) source)
"vector dropWhile/unstream" forall test source. dropWhile test (unstream source) =
  unstream (onStream (S.transform S.atMost (\early x
    -> if early && test x then Drop True else Emit x False) True) source)
  #-}

span, break :: Vector v a => (a -> Bool) -> v a -> (v a, v a)
span test v = break (not . test) v
break test v = splitAt (fromMaybe (length v) (findIndex test v)) v
{-# INLINE span #-}
{-# INLINE break #-}

-- | Splits into slices, each of the elements that are related to its first.
groupBy :: Vector v a => (a -> a -> Bool) -> v a -> [v a]
groupBy related = List.unfoldr $ \v -> do
  (first, rest) <- uncons v
  Just (splitAt (1 + length (takeWhile (related first) rest)) v)
{-# INLINE groupBy #-}

group :: (Vector v a, Eq a) => v a -> [v a]
group v = groupBy (==) v
{-# INLINE group #-}

partition, unstablePartition :: Vector v a => (a -> Bool) -> v a -> (v a, v a)
partition test v = runST $ do
  (target, count) <- sortOut test v
  M.reverse (M.unsafeDrop count target)
  splitAt count <$> unsafeFreeze target
unstablePartition test v = runST (sortOut test v >>= \(target, count) -> splitAt count <$> unsafeFreeze target)
{-# INLINE partition #-}
{-# INLINE unstablePartition #-}

-- | Fills a vector from the front with the elements that pass, and from the back with the rest.
sortOut :: Vector v a => (a -> Bool) -> v a -> ST s (Mutable v s a, Int)
sortOut test !v = do
  target <- M.unsafeNew (length v)
  let place passed i x
        | test x = (passed + 1) <$ M.unsafeWrite target passed x
        | otherwise = passed <$ M.unsafeWrite target (length v - 1 - (i - passed)) x
  (target,) <$> ifoldM' place 0 v
{-# INLINE sortOut #-}

partitionWith :: (Vector v a, Vector v b, Vector v c) => (a -> Either b c) -> v a -> (v b, v c)
partitionWith f !v = runST $ do
  (lefts, rights) <- (,) <$> M.unsafeNew (length v) <*> M.unsafeNew (length v)
  let place count i x = case f x of
        Left y -> (count + 1) <$ M.unsafeWrite lefts count y
        Right y -> count <$ M.unsafeWrite rights (i - count) y
  count <- ifoldM' place 0 v
  (,) <$> unsafeFreeze (M.unsafeTake count lefts) <*> unsafeFreeze (M.unsafeTake (length v - count) rights)
{-# INLINE partitionWith #-}

-- A scan's first argument evaluates each total: fully in the strict scans, and in the others as far as storing it in
-- the result would anyway.

prescanning, postscanning, scanning :: (forall r. a -> r -> r) -> (a -> b -> a) -> a -> Stream b -> Stream a
prescanning forcing f start source =
  start `forcing` S.transform id (\total x -> let next = f total x in next `forcing` Emit total next) start source
postscanning forcing f start source =
  start `forcing` S.transform id (\total x -> let next = f total x in next `forcing` Emit next next) start source
scanning forcing f start source = S.append (S.generate 1 (const start)) (postscanning forcing f start source)
{-# INLINE prescanning #-}
{-# INLINE postscanning #-}
{-# INLINE scanning #-}

scanning1 :: (forall r. a -> r -> r) -> (a -> a -> a) -> Stream a -> Stream a
scanning1 forcing f source@(Indexed count at) = case check "scanl1" "empty stream" (count > 0) (at 0) of
  Box first -> scanning forcing f first (S.drop 1 source)
scanning1 forcing f source = S.transform id move Nothing source
  where
    move previous x = let next = maybe x (`f` x) previous in next `forcing` Emit next (Just next)
{-# INLINE scanning1 #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl'
  :: forall v a b. (Vector v a, Vector v b) => (a -> b -> a) -> a -> v b -> v a
prescanl f start v = collect (prescanning (elemseq (undefined :: v a)) f start (elements v))
prescanl' f start v = collect (prescanning seq f start (elements v))
postscanl f start v = collect (postscanning (elemseq (undefined :: v a)) f start (elements v))
postscanl' f start v = collect (postscanning seq f start (elements v))
scanl f start v = collect (scanning (elemseq (undefined :: v a)) f start (elements v))
scanl' f start v = collect (scanning seq f start (elements v))
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

prescanr, prescanr', postscanr, postscanr', scanr, scanr'
  :: forall v a b. (Vector v a, Vector v b) => (a -> b -> b) -> b -> v a -> v b
prescanr f end v = collectBackwards (prescanning (elemseq (undefined :: v b)) (flip f) end (backwards v))
prescanr' f end v = collectBackwards (prescanning seq (flip f) end (backwards v))
postscanr f end v = collectBackwards (postscanning (elemseq (undefined :: v b)) (flip f) end (backwards v))
postscanr' f end v = collectBackwards (postscanning seq (flip f) end (backwards v))
scanr f end v = collectBackwards (scanning (elemseq (undefined :: v b)) (flip f) end (backwards v))
scanr' f end v = collectBackwards (scanning seq (flip f) end (backwards v))
{-# INLINE prescanr #-}
{-# INLINE prescanr' #-}
{-# INLINE postscanr #-}
{-# INLINE postscanr' #-}
{-# INLINE scanr #-}
{-# INLINE scanr' #-}

iscanl, iscanl' :: forall v a b. (Vector v a, Vector v b) => (Int -> a -> b -> a) -> a -> v b -> v a
iscanl f start v =
  collect (scanning (elemseq (undefined :: v a)) (\total (i, x) -> f i total x) start (S.imap (,) (elements v)))
iscanl' f start v = collect (scanning seq (\total (i, x) -> f i total x) start (S.imap (,) (elements v)))
{-# INLINE iscanl #-}
{-# INLINE iscanl' #-}

iscanr, iscanr' :: forall v a b. (Vector v a, Vector v b) => (Int -> a -> b -> b) -> b -> v a -> v b
iscanr f end v =
  collectBackwards (scanning (elemseq (undefined :: v b)) (\total (i, x) -> f i x total) end (indexedBackwards v))
iscanr' f end v = collectBackwards (scanning seq (\total (i, x) -> f i x total) end (indexedBackwards v))
{-# INLINE iscanr #-}
{-# INLINE iscanr' #-}

scanl1, scanl1', scanr1, scanr1' :: forall v a. Vector v a => (a -> a -> a) -> v a -> v a
scanl1 f v = collect (scanning1 (elemseq (undefined :: v a)) f (elements v))
scanl1' f v = collect (scanning1 seq f (elements v))
scanr1 f v = collectBackwards (scanning1 (elemseq (undefined :: v a)) (flip f) (backwards v))
scanr1' f v = collectBackwards (scanning1 seq (flip f) (backwards v))
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}
{-# INLINE scanr1 #-}
{-# INLINE scanr1' #-}
