-- | The streams through which vector pipelines fuse.
--
-- A stream has one of three forms, and each function keeps the most capable one that it can. The form is always
-- known once the functions are inlined, so the choice costs nothing when the program runs.
--
-- * 'Indexed' reaches any element directly. Maps and zips of it share one counter, and their loops vectorise.
-- * 'Stepped' gives the next element on request, so it can be zipped. It has no way to skip: a filter loops until
--   it has an element, and that loop becomes a join point inside the consumer's.
-- * 'Pushed' runs its own loop, which is what nests ('concatMap') and follows another ('append') without any state.
--
-- Everything inlines in phase 1, after the rules of phase 2 have removed the vectors between streams.
module Data.Vector.Internal.Stream
  ( Stream (..), Size (..), Step (..), Move (..), Fold (..), size, atMost, run
  , generate, iterateN, unfoldr, unfoldrN, enumFromStepN, enumFromTo, fromList, append, concatMap
  , map, imap, mapMaybe, transform, take, drop, zipWith, foldl', foldr, foldM, foldM', toList, length
  ) where

import Data.Vector.Fusion.Util
import Data.Vector.Internal.Check
import GHC.Exts (build)
import GHC.Internal.Fusion (foldrState)
import Prelude (Enum, Int, Maybe (..), Monad (..), Num (..), Ord (..), const, id, otherwise, seq, ($!))

data Stream a
  = Indexed !Int (Int -> Box a)
  | forall s. Stepped Size (s -> Step s a) s
  | Pushed Size (Fold a)

data Size = Exactly !Int | AtMost !Int | Unknown

data Step s a = Yield a s | Done

-- | A left fold whose step goes on by calling a continuation, at most once; then what to do with the last state.
newtype Fold a = Fold (forall t r. (t -> a -> (t -> r) -> r) -> (t -> r) -> t -> r)

-- | What a transformer with state @t@ does with one element.
data Move t b = Emit b t | Drop t | Stop

size :: Stream a -> Size
size (Indexed count _) = Exactly count
size (Stepped known _ _) = known
size (Pushed known _) = known
{-# INLINE size #-}

atMost :: Size -> Size
atMost (Exactly count) = AtMost count
atMost other = other
{-# INLINE atMost #-}

-- | Combines two sizes with a function that is monotonic in both.
combine :: (Int -> Int -> Int) -> Size -> Size -> Size
combine f (Exactly one) (Exactly other) = Exactly (f one other)
combine f one other = case (atMost one, atMost other) of
  (AtMost first, AtMost second) -> AtMost (f first second)
  _ -> Unknown
{-# INLINE combine #-}

run :: Stream a -> (t -> a -> (t -> r) -> r) -> (t -> r) -> t -> r
run (Indexed count at) step done start = go 0 start
  where
    go !i t
      | i < count = case at i of Box x -> step t x (\later -> go (i + 1) later)
      | otherwise = done t
run (Stepped _ next seed) step done start = go seed start
  where
    go s t = case next s of
      Yield x rest -> step t x (\later -> go rest later)
      Done -> done t
run (Pushed _ (Fold fold)) step done start = fold step done start
{-# INLINE [1] run #-}

-- | The stream as a stepper. One that is pushed has to go through a list.
stepwise :: Stream a -> (forall s. (s -> Step s a) -> s -> r) -> r
stepwise (Indexed count at) use = use (\ !i -> if i < count then case at i of Box x -> Yield x $! i + 1 else Done) 0
stepwise (Stepped _ next seed) use = use next seed
stepwise pushed use = use uncons (toList pushed)
  where
    uncons [] = Done
    uncons (x : xs) = Yield x xs
{-# INLINE [1] stepwise #-}

generate :: Int -> (Int -> a) -> Stream a
generate count f = Indexed (max 0 count) (\i -> Box (f i))
{-# INLINE [1] generate #-}

unfoldr :: (s -> Maybe (a, s)) -> s -> Stream a
unfoldr f = Stepped Unknown (\s -> case f s of Just (x, rest) -> Yield x rest; Nothing -> Done)
{-# INLINE [1] unfoldr #-}

-- | Stops after so many elements. The size says whether the step may stop it sooner.
counted :: (Int -> Size) -> Int -> (s -> Step s a) -> s -> Stream a
counted bound !count next seed = Stepped (bound (max 0 count)) limited (count, seed)
  where
    limited (left, s)
      | left > 0, Yield x rest <- next s, !fewer <- left - 1 = Yield x (fewer, rest)
      | otherwise = Done
{-# INLINE [1] counted #-}

unfoldrN :: (Int -> Size) -> Int -> (s -> Maybe (a, s)) -> s -> Stream a
unfoldrN bound count f = counted bound count (\s -> case f s of Just (x, rest) -> Yield x rest; Nothing -> Done)
{-# INLINE [1] unfoldrN #-}

-- | The first argument may force an element before the next is computed from it.
iterateN :: (forall b. a -> b -> b) -> Int -> (a -> a) -> a -> Stream a
iterateN force !count f first = Stepped (Exactly (max 0 count)) next (count, first)
  where
    next (left, x)
      | left > 0, !fewer <- left - 1, y <- if left < count then f x else x = y `force` Yield y (fewer, y)
      | otherwise = x `force` Done
{-# INLINE [1] iterateN #-}

enumFromStepN :: Num a => a -> a -> Int -> Stream a
enumFromStepN !first !stride count = counted Exactly count (\ !x -> Yield x $! x + stride) first
{-# INLINE [1] enumFromStepN #-}

enumFromTo :: Enum a => a -> a -> Stream a
enumFromTo first final = fromList [first .. final]
{-# INLINE [1] enumFromTo #-}

enumFromStepNInt :: Int -> Int -> Int -> Stream Int
enumFromStepNInt !first !stride count = Indexed (max 0 count) (\i -> Box $! first + i * stride)
{-# INLINE [1] enumFromStepNInt #-}

enumFromToInt :: Int -> Int -> Stream Int
enumFromToInt first final = enumFromStepNInt first 1 (if first > final then 0 else checked (final - first + 1))
  where
    checked count = check "enumFromTo" "vector too large" (count > 0) count
{-# INLINE [1] enumFromToInt #-}

{-# RULES
"vector enumFromStepN/Int" enumFromStepN = enumFromStepNInt
"vector enumFromTo/Int" enumFromTo = enumFromToInt
  #-}

fromList :: [a] -> Stream a
fromList xs = Pushed Unknown (Fold (\step done start -> foldrState (\x resume t -> step t x resume) done xs start))
{-# INLINE [1] fromList #-}

append :: Stream a -> Stream a -> Stream a
append front back =
  Pushed (combine (+) (size front) (size back)) (Fold (\step done start -> run front step (\t
    -> run back step done t) start))
{-# INLINE [1] append #-}

concatMap :: (a -> Stream b) -> Stream a -> Stream b
concatMap f outer =
  Pushed Unknown (Fold (\step done start -> run outer (\t x resume -> run (f x) step resume t) done start))
{-# INLINE [1] concatMap #-}

map :: (a -> b) -> Stream a -> Stream b
map f (Indexed count at) = Indexed count (\i -> case at i of Box x -> Box (f x))
map f (Stepped known next seed) =
  Stepped known (\s -> case next s of Yield x rest -> Yield (f x) rest; Done -> Done) seed
map f (Pushed known (Fold fold)) =
  Pushed known (Fold (\step done start -> fold (\t x resume -> step t (f x) resume) done start))
{-# INLINE [1] map #-}

imap :: (Int -> a -> b) -> Stream a -> Stream b
imap f (Indexed count at) = Indexed count (\i -> case at i of Box x -> Box (f i x))
imap f source = transform id (\ !i x -> Emit (f i x) $! i + 1) 0 source
{-# INLINE [1] imap #-}

mapMaybe :: (a -> Maybe b) -> Stream a -> Stream b
mapMaybe f (Pushed known (Fold fold)) = Pushed (atMost known) (Fold (\step done start ->
  fold (\t x resume -> case f x of Just y -> step t y resume; Nothing -> resume t) done start))
mapMaybe f source = stepwise source (\next seed -> Stepped (atMost (size source)) (\from ->
  let search s = case next s of
        Yield x rest -> case f x of
          Just y -> Yield y rest
          Nothing -> search rest
        Done -> Done
   in search from) seed)
{-# INLINE [1] mapMaybe #-}

-- | Passes the elements through a state machine. The first argument says what that does to the size.
transform :: (Size -> Size) -> (t -> a -> Move t b) -> t -> Stream a -> Stream b
transform resize move initial (Pushed known (Fold fold)) = Pushed (resize known) (Fold (\step done start ->
  let feed (t, u) x resume = case move t x of
        Emit y later -> step u y (\next -> resume (later, next))
        Drop later -> resume (later, u)
        Stop -> done u
      {-# INLINE feed #-}
   in fold feed (\(_, u) -> done u) (initial, start)))
transform resize move initial source = stepwise source (\next seed -> Stepped (resize (size source)) (\(from, state) ->
  let search s t = case next s of
        Yield x rest -> case move t x of
          Emit y later -> Yield y (rest, later)
          Drop later -> search rest later
          Stop -> Done
        Done -> Done
   in search from state) (seed, initial))
{-# INLINE [1] transform #-}

take, drop :: Int -> Stream a -> Stream a
take wanted (Indexed count at) = Indexed (max 0 (min wanted count)) at
take wanted source = transform (combine min (Exactly (max 0 wanted))) move wanted source
  where
    move left x = if left > 0 then Emit x $! left - 1 else Stop
drop unwanted (Indexed count at) =
  let !start = max 0 (min unwanted count) in Indexed (count - start) (\i -> at (start + i))
drop unwanted source = transform (combine (\_ count -> max 0 (count - max 0 unwanted)) (Exactly 0)) move unwanted source
  where
    move left x = if left > 0 then Drop $! left - 1 else Emit x left
{-# INLINE [1] take #-}
{-# INLINE [1] drop #-}

zipWith :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
zipWith f (Indexed count at) (Indexed otherCount otherAt) =
  Indexed (min count otherCount) (\i -> case at i of Box x -> case otherAt i of Box y -> Box (f x y))
zipWith f left right@Pushed {} = pairOff (\y x -> f x y) right left
zipWith f left right = pairOff f left right
{-# INLINE [1] zipWith #-}

-- | Drives the first stream, and steps the second along with it.
pairOff :: (a -> b -> c) -> Stream a -> Stream b -> Stream c
pairOff f driver follower = stepwise follower (\next seed -> transform resize (\s x -> pair x (next s)) seed driver)
  where
    pair x (Yield y rest) = Emit (f x y) rest
    pair _ Done = Stop
    resize Unknown = atMost (size follower)
    resize known = case size follower of
      Unknown -> atMost known
      other -> combine min known other
{-# INLINE [1] pairOff #-}

foldl' :: (t -> a -> t) -> t -> Stream a -> t
foldl' f start source = run source (\ !t x resume -> resume $! f t x) id start
{-# INLINE [1] foldl' #-}

foldr :: (a -> r -> r) -> r -> Stream a -> r
foldr f end source = run source (\_ x resume -> f x (resume ())) (const end) ()
{-# INLINE [1] foldr #-}

foldM, foldM' :: Monad m => (t -> a -> m t) -> t -> Stream a -> m t
foldM f start source = run source (\t x resume -> f t x >>= resume) return start
foldM' f start source = run source (\ !t x resume -> f t x >>= resume) (\t -> t `seq` return t) start
{-# INLINE [1] foldM #-}
{-# INLINE [1] foldM' #-}

toList :: Stream a -> [a]
toList source = build (\cons nil -> foldr cons nil source)
{-# INLINE [1] toList #-}

length :: Stream a -> Int
length source = case size source of
  Exactly count -> count
  _ -> foldl' (\count _ -> count + 1) 0 source
{-# INLINE [1] length #-}
