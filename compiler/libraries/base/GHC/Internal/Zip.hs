{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Zips that fuse with all of their arguments.
--
-- A fold can drive only one list, so a zip folds over its first argument and pulls the others from a 'Stream'.
-- In phase 2, rules turn the stream of a known producer into that producer's own steps, and no list is made.
module GHC.Internal.Zip (zip, zip3, zipWith, zipWith3, unzip, unzip3) where

import GHC.Internal.List
import GHC.Internal.Primitives
import GHC.Internal.Range
import GHC.Num

data Stream a = forall s. Stream (s -> Step s a) s

data Step s a = Done | Yield a s

zip :: [a] -> [b] -> [(a, b)]
zip xs ys = zipStream (\x y -> (x, y)) xs (stream ys)
{-# INLINE zip #-}

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f xs ys = zipStream f xs (stream ys)
{-# INLINE zipWith #-}

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 xs ys zs = zipWith3 (\x y z -> (x, y, z)) xs ys zs
{-# INLINE zip3 #-}

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f xs ys zs = zipWith id (zipWith f xs ys) zs
{-# INLINE zipWith3 #-}

unzip :: [(a, b)] -> ([a], [b])
unzip pairs = foldr (\(x, y) ~(xs, ys) -> (x : xs, y : ys)) ([], []) pairs
{-# INLINE unzip #-}

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 triples = foldr (\(x, y, z) ~(xs, ys, zs) -> (x : xs, y : ys, z : zs)) ([], [], []) triples
{-# INLINE unzip3 #-}

zipStream :: (a -> b -> c) -> [a] -> Stream b -> [c]
zipStream f xs ys = build (\cons nil -> case ys of
  Stream next seed ->
    let emit x resume state = case next state of
          Done -> nil
          Yield y later -> cons (f x y) (resume later)
     in foldrState emit (const nil) xs seed)
{-# INLINE [1] zipStream #-}

-- | @zipWith f [from .. to] ys@, driven by the second list, so that any producer of it fuses.
zipCounter :: (Int -> b -> c) -> Int -> Int -> [b] -> [c]
zipCounter f from to ys = build (\cons nil ->
  let emit y resume !i = cons (f i y) (if i == to then nil else resume (i + 1))
   in if from > to then nil else foldrState emit (\ !_ -> nil) ys from)
{-# INLINE [1] zipCounter #-}

stream :: [a] -> Stream a
stream xs = Stream next xs
  where
    next [] = Done
    next (y : ys) = Yield y ys
{-# INLINE [1] stream #-}

countStream :: Int -> Int -> Stream Int
countStream from to = Stream next from
  where
    end = case (from, to) of (I# first, I# final) -> I# (rangeEnd first final)
    next i = if i == end then Done else Yield i $! i + 1
{-# INLINE countStream #-}

unfoldStream :: (s -> Maybe (a, s)) -> s -> Stream a
unfoldStream step seed = Stream next seed
  where
    next state = case step state of
      Nothing -> Done
      Just (x, later) -> Yield x later
{-# INLINE unfoldStream #-}

mapStream :: (a -> b) -> Stream a -> Stream b
mapStream f (Stream next seed) = Stream mapped seed
  where
    mapped state = case next state of
      Done -> Done
      Yield x later -> Yield (f x) later
{-# INLINE mapStream #-}

filterStream :: (a -> Bool) -> Stream a -> Stream a
filterStream keep (Stream next seed) = Stream filtered seed
  where
    filtered start = search start
      where
        search state = case next state of
          Done -> Done
          Yield x later -> if keep x then Yield x later else search later
{-# INLINE filterStream #-}

selectStream :: (forall b. a -> (c -> b -> b) -> b -> b) -> Stream a -> Stream c
selectStream select (Stream next seed) = Stream selected seed
  where
    selected start = search start
      where
        search state = case next state of
          Done -> Done
          Yield x later -> select x (\y _ -> Yield y later) (search later)
{-# INLINE selectStream #-}

takeWhileStream :: (a -> Bool) -> Stream a -> Stream a
takeWhileStream holds (Stream next seed) = Stream limited seed
  where
    limited state = case next state of
      Yield x later | holds x -> Yield x later
      _ -> Done
{-# INLINE takeWhileStream #-}

takeStream :: Int -> Stream a -> Stream a
takeStream count source = zipStreams (\_ x -> x) (countStream 1 count) source
{-# INLINE takeStream #-}

dropStream :: Int -> Stream a -> Stream a
dropStream count (Stream next seed) = Stream skipped (count, seed)
  where
    skipped (first, start) = skip first start
      where
        skip !left state = case next state of
          Done -> Done
          Yield x later -> if left > 0 then skip (left - 1) later else Yield x (0, later)
{-# INLINE dropStream #-}

zipStreams :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
zipStreams f (Stream nextLeft leftSeed) (Stream nextRight rightSeed) = Stream both (leftSeed, rightSeed)
  where
    both (left, right) = case nextLeft left of
      Done -> Done
      Yield x laterLeft -> case nextRight right of
        Done -> Done
        Yield y laterRight -> Yield (f x y) (laterLeft, laterRight)
{-# INLINE zipStreams #-}

{-# RULES
"zip/counter" forall f from to ys. zipStream f (enumFromToInt from to) (stream ys) = zipCounter f from to ys
"stream/range" forall from to. stream (enumFromToInt from to) = countStream from to
"stream/integers" forall from stride limit.
  stream (countIntegers from stride limit) = unfoldStream (nextInteger stride limit) from
"stream/map" forall f xs. stream (map f xs) = mapStream f (stream xs)
"stream/filter" forall keep xs. stream (filter keep xs) = filterStream keep (stream xs)
"stream/select" forall (select :: forall b. a -> (c -> b -> b) -> b -> b) xs.
  stream (selectEach select xs) = selectStream select (stream xs)
"stream/takeWhile" forall holds xs. stream (takeWhile holds xs) = takeWhileStream holds (stream xs)
"stream/take" forall count xs. stream (take count xs) = takeStream count (stream xs)
"stream/drop" forall count xs. stream (drop count xs) = dropStream count (stream xs)
"stream/unfoldr" forall step seed. stream (unfoldr step seed) = unfoldStream step seed
"stream/iterate" forall f x. stream (iterate f x) = Stream (\y -> Yield y (f y)) x
"stream/iterate'" forall f x. stream (iterate' f x) = Stream (\y -> Yield y $! f y) x
"stream/repeat" forall x. stream (repeat x) = Stream (Yield x) ()
"stream/replicate" forall count x. stream (replicate count x) = mapStream (const x) (countStream 1 count)
"stream/zip" forall f xs ys. stream (zipStream f xs ys) = zipStreams f (stream xs) ys
"stream/counter" forall f from to ys.
  stream (zipCounter f from to ys) = zipStreams f (countStream from to) (stream ys)
  #-}
