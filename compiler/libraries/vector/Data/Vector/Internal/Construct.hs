-- | Making vectors: from functions, lists and other vectors, and by updating a copy.
module Data.Vector.Internal.Construct
  ( replicate, (++), concat, concatNE, empty, singleton, cons, snoc, generate, iterateN, unfoldr, unfoldrN
  , unfoldrExactN, enumFromN, enumFromStepN, enumFromTo, enumFromThenTo, fromList, fromListN, toList, convert, reverse
  , generateM, replicateM, iterateNM, unfoldrM, unfoldrNM, unfoldrExactNM, constructN, constructrN, (//), unsafeUpd
  , update, unsafeUpdate, update_, unsafeUpdate_, accum, unsafeAccum, accumulate, unsafeAccumulate, accumulate_
  , unsafeAccumulate_, backpermute, unsafeBackpermute
  ) where

import Control.Monad (foldM_, when)
import Data.Foldable qualified as Foldable
import Data.List.NonEmpty (NonEmpty)
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base
import Data.Vector.Generic.Mutable qualified as M
import Data.Vector.Generic.Mutable.Base (overOffsets)
import Data.Vector.Internal.Access
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Check
import Data.Vector.Internal.Stream (Size (..), Stream (..))
import Data.Vector.Internal.Stream qualified as S
import Prelude hiding (concat, enumFromThenTo, enumFromTo, length, replicate, reverse, (++))

infixr 5 ++

-- The next two copy whole blocks when they stand alone, and become streams when one consumes them.

replicate :: Vector v a => Int -> a -> v a
replicate count x = create (M.replicate count x)
{-# INLINE [1] replicate #-}

(++) :: Vector v a => v a -> v a -> v a
front ++ back = create $ do
  target <- M.unsafeNew (length front + length back)
  unsafeCopy (M.unsafeTake (length front) target) front
  target <$ unsafeCopy (M.unsafeDrop (length front) target) back
{-# INLINE [1] (++) #-}

concat :: Vector v a => [v a] -> v a
concat parts = create $ do
  target <- M.unsafeNew (sum (map length parts))
  target <$ foldM_ (\ !start part -> (start + length part)
    <$ unsafeCopy (M.unsafeSlice start (length part) target) part) 0 parts

{-# RULES
"vector stream/replicate" forall count x. stream (replicate count x) = Bundle (S.generate count (const x))
"vector stream/append" forall front back. stream (front ++ back) = Bundle (S.append (elements front) (elements back))
  #-}

concatNE :: Vector v a => NonEmpty (v a) -> v a
concatNE = concat . Foldable.toList

empty :: Vector v a => v a
empty = collect (S.generate 0 undefined)
{-# INLINE empty #-}

singleton :: Vector v a => a -> v a
singleton x = replicate 1 x
{-# INLINE singleton #-}

cons :: Vector v a => a -> v a -> v a
cons x v = singleton x ++ v
{-# INLINE cons #-}

snoc :: Vector v a => v a -> a -> v a
snoc v x = v ++ singleton x
{-# INLINE snoc #-}

generate :: Vector v a => Int -> (Int -> a) -> v a
generate count f = collect (S.generate count f)
{-# INLINE generate #-}

iterateN :: forall v a. Vector v a => Int -> (a -> a) -> a -> v a
iterateN count f first = collect (S.iterateN (elemseq (undefined :: v a)) count f first)
{-# INLINE iterateN #-}

unfoldr :: Vector v a => (b -> Maybe (a, b)) -> b -> v a
unfoldr f seed = collect (S.unfoldr f seed)
{-# INLINE unfoldr #-}

unfoldrN :: Vector v a => Int -> (b -> Maybe (a, b)) -> b -> v a
unfoldrN count f seed = collect (S.unfoldrN AtMost count f seed)
{-# INLINE unfoldrN #-}

unfoldrExactN :: Vector v a => Int -> (b -> (a, b)) -> b -> v a
unfoldrExactN count f seed = collect (S.unfoldrN Exactly count (Just . f) seed)
{-# INLINE unfoldrExactN #-}

enumFromN :: (Vector v a, Num a) => a -> Int -> v a
enumFromN first count = enumFromStepN first 1 count
{-# INLINE enumFromN #-}

enumFromStepN :: (Vector v a, Num a) => a -> a -> Int -> v a
enumFromStepN first stride count = collect (S.enumFromStepN first stride count)
{-# INLINE enumFromStepN #-}

enumFromTo :: (Vector v a, Enum a) => a -> a -> v a
enumFromTo first final = collect (S.enumFromTo first final)
{-# INLINE enumFromTo #-}

enumFromThenTo :: (Vector v a, Enum a) => a -> a -> a -> v a
enumFromThenTo first second final = fromList [first, second .. final]
{-# INLINE enumFromThenTo #-}

fromList :: Vector v a => [a] -> v a
fromList xs = collect (S.fromList xs)
{-# INLINE fromList #-}

-- | Takes at most so many elements.
fromListN :: Vector v a => Int -> [a] -> v a
fromListN count xs = unfoldrN count (\rest -> case rest of x : later -> Just (x, later); [] -> Nothing) xs
{-# INLINE fromListN #-}

toList :: Vector v a => v a -> [a]
toList v = S.toList (elements v)
{-# INLINE toList #-}

convert :: (Vector v a, Vector w a) => v a -> w a
convert v = collect (elements v)
{-# INLINE convert #-}

reverse :: Vector v a => v a -> v a
reverse v = collect (backwards v)
{-# INLINE reverse #-}

generateM :: (Monad m, Vector v a) => Int -> (Int -> m a) -> m (v a)
generateM count f =
  collectM (Exactly (max 0 count)) (Feed (\put start -> S.foldM (\t i -> f i >>= put t) start (S.generate count id)))
{-# INLINE generateM #-}

replicateM :: (Monad m, Vector v a) => Int -> m a -> m (v a)
replicateM count action = generateM count (const action)
{-# INLINE replicateM #-}

iterateNM :: (Monad m, Vector v a) => Int -> (a -> m a) -> a -> m (v a)
iterateNM count f first =
  unfoldrExactNM count (\previous -> (\x -> (x, Just x)) <$> maybe (return first) f previous) Nothing
{-# INLINE iterateNM #-}

unfoldrM :: (Monad m, Vector v a) => (b -> m (Maybe (a, b))) -> b -> m (v a)
unfoldrM f seed = collectM Unknown (unfolding maxBound f seed)
{-# INLINE unfoldrM #-}

unfoldrNM :: (Monad m, Vector v a) => Int -> (b -> m (Maybe (a, b))) -> b -> m (v a)
unfoldrNM count f seed = collectM (AtMost (max 0 count)) (unfolding count f seed)
{-# INLINE unfoldrNM #-}

unfoldrExactNM :: (Monad m, Vector v a) => Int -> (b -> m (a, b)) -> b -> m (v a)
unfoldrExactNM count f seed = unfoldrNM count (fmap Just . f) seed
{-# INLINE unfoldrExactNM #-}

unfolding :: Monad m => Int -> (b -> m (Maybe (a, b))) -> b -> Feed m a
unfolding count f seed = Feed (\put start ->
  let go !left s t
        | left <= 0 = return t
        | otherwise = f s >>= maybe (return t) (\(x, rest) -> put t x >>= go (left - 1) rest)
   in go count seed start)
{-# INLINE unfolding #-}

-- | Computes each element from those before it, or from those after it.
constructN, constructrN :: forall v a. Vector v a => Int -> (v a -> a) -> v a
constructN count f = constructing count (\done -> done) (\done -> f . unsafeTake done)
constructrN count f = constructing count (\done -> count - 1 - done) (\done -> f . unsafeDrop (count - done))
{-# INLINE constructN #-}
{-# INLINE constructrN #-}

-- | Takes where the next element goes, and its value, given how many are done.
constructing :: Vector v a => Int -> (Int -> Int) -> (Int -> v a -> a) -> v a
constructing count place element = create $ do
  target <- M.new count
  overOffsets count $ \done -> do
    frozen <- unsafeFreeze target
    let x = element done frozen
    elemseq frozen x (unsafeThaw frozen >>= \thawed -> M.unsafeWrite thawed (place done) x)
  return target
{-# INLINE constructing #-}

-- | Changes a copy at the given places, which are checked if the flag says so.
updating :: Vector v a => Bool -> (a -> b -> Box a) -> v a -> Stream (Int, b) -> v a
updating checked combine v changes = modify (\target -> S.foldM (\() change -> apply target change) () changes) v
  where
    apply target (i, y) = do
      when checked (checkIndex "update" i (M.length target) (return ()))
      old <- M.unsafeRead target i
      case combine old y of Box new -> M.unsafeWrite target i new
    {-# INLINE apply #-}
{-# INLINE updating #-}

(//), unsafeUpd :: Vector v a => v a -> [(Int, a)] -> v a
v // changes = updating True (const Box) v (S.fromList changes)
unsafeUpd v changes = updating False (const Box) v (S.fromList changes)
{-# INLINE (//) #-}
{-# INLINE unsafeUpd #-}

update, unsafeUpdate :: (Vector v a, Vector v (Int, a)) => v a -> v (Int, a) -> v a
update v changes = updating True (const Box) v (elements changes)
unsafeUpdate v changes = updating False (const Box) v (elements changes)
{-# INLINE update #-}
{-# INLINE unsafeUpdate #-}

update_, unsafeUpdate_ :: (Vector v a, Vector v Int) => v a -> v Int -> v a -> v a
update_ v places values = updating True (const Box) v (S.zipWith (,) (elements places) (elements values))
unsafeUpdate_ v places values = updating False (const Box) v (S.zipWith (,) (elements places) (elements values))
{-# INLINE update_ #-}
{-# INLINE unsafeUpdate_ #-}

accum, unsafeAccum :: Vector v a => (a -> b -> a) -> v a -> [(Int, b)] -> v a
accum f v changes = updating True (\old -> Box . f old) v (S.fromList changes)
unsafeAccum f v changes = updating False (\old -> Box . f old) v (S.fromList changes)
{-# INLINE accum #-}
{-# INLINE unsafeAccum #-}

accumulate, unsafeAccumulate :: (Vector v a, Vector v (Int, b)) => (a -> b -> a) -> v a -> v (Int, b) -> v a
accumulate f v changes = updating True (\old -> Box . f old) v (elements changes)
unsafeAccumulate f v changes = updating False (\old -> Box . f old) v (elements changes)
{-# INLINE accumulate #-}
{-# INLINE unsafeAccumulate #-}

accumulate_, unsafeAccumulate_ :: (Vector v a, Vector v Int, Vector v b) => (a -> b -> a) -> v a -> v Int -> v b -> v a
accumulate_ f v places values =
  updating True (\old -> Box . f old) v (S.zipWith (,) (elements places) (elements values))
unsafeAccumulate_ f v places values =
  updating False (\old -> Box . f old) v (S.zipWith (,) (elements places) (elements values))
{-# INLINE accumulate_ #-}
{-# INLINE unsafeAccumulate_ #-}

-- | The elements at the given places.
backpermute, unsafeBackpermute :: (Vector v a, Vector v Int) => v a -> v Int -> v a
backpermute !v places = collect (lookingUp (indexM v) (elements places))
unsafeBackpermute !v places = collect (lookingUp (unsafeIndexM v) (elements places))
{-# INLINE backpermute #-}
{-# INLINE unsafeBackpermute #-}

lookingUp :: (Int -> Box a) -> Stream Int -> Stream a
lookingUp at (Indexed count place) = Indexed count (\i -> place i >>= at)
lookingUp at places = S.transform id (\() i -> case at i of Box x -> S.Emit x ()) () places
{-# INLINE lookingUp #-}
