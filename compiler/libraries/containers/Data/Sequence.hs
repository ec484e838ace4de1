{-# LANGUAGE PatternSynonyms, TypeFamilies, UnboxedTuples, ViewPatterns #-}

-- | Finite sequences with cheap access to both ends, and logarithmic indexing, splitting and joining. Import this
-- module qualified.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), empty, singleton, (<|), (|>), (><), fromList, fromFunction, fromArray
  , replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr, unfoldl
  , null, length, ViewL (..), viewl, ViewR (..), viewr, scanl, scanl1, scanr, scanr1, tails, inits, chunksOf
  , takeWhileL, takeWhileR, dropWhileL, dropWhileR, spanl, spanr, breakl, breakr, partition, filter
  , sort, sortBy, sortOn, unstableSort, unstableSortBy, unstableSortOn
  , lookup, (!?), index, adjust, adjust', update, take, drop, insertAt, deleteAt, splitAt
  , elemIndexL, elemIndicesL, elemIndexR, elemIndicesR, findIndexL, findIndicesL, findIndexR, findIndicesR
  , foldMapWithIndex, foldlWithIndex, foldrWithIndex, mapWithIndex, traverseWithIndex, reverse, intersperse
  , zip, zipWith, zip3, zipWith3, zip4, zipWith4, unzip, unzipWith
  ) where

import Control.Applicative (Alternative)
import qualified Control.Applicative
import Control.Monad (MonadPlus, ap)
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Coerce (coerce)
import Data.Containers.Internal hiding
  (length, replicate, reverse, scanl, scanl1, scanr, scanr1, unzip, zip, zip3, zipWith, zipWith3)
import Data.Foldable (fold, foldl, foldl', foldr, toList)
import qualified Data.Foldable
import qualified Data.List as List
import Data.Maybe (listToMaybe)
import Data.Sequence.FingerTree
import Data.String (IsString (..))
import GHC.Arr (Array, Ix, numElements, unsafeAt)
import GHC.Generics (Generic, Generic1)
import qualified GHC.IsList
import Prelude ()

infixr 5 <|, ><, :<|, :<
infixl 5 |>, :|>, :>

newtype Seq a = Seq (FingerTree (Element a))

data ViewL a = EmptyL | a :< Seq a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

data ViewR a = EmptyR | Seq a :> a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

pattern Empty :: Seq a
pattern Empty = Seq EmptyTree

pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| xs <- (viewl -> x :< xs)
  where
    x :<| xs = x <| xs

pattern (:|>) :: Seq a -> a -> Seq a
pattern xs :|> x <- (viewr -> xs :> x)
  where
    xs :|> x = xs |> x

{-# COMPLETE (:<|), Empty #-}
{-# COMPLETE (:|>), Empty #-}

empty :: Seq a
empty = Seq EmptyTree

singleton :: a -> Seq a
singleton x = x <| empty

(<|) :: a -> Seq a -> Seq a
x <| Seq tree = Seq (cons (Element x) tree)

(|>) :: Seq a -> a -> Seq a
Seq tree |> x = Seq (snoc tree (Element x))

(><) :: Seq a -> Seq a -> Seq a
Seq left >< Seq right = Seq (append left [] right)

null :: Seq a -> Bool
null (Seq EmptyTree) = True
null _ = False

length :: Seq a -> Int
length (Seq tree) = size tree

viewl :: Seq a -> ViewL a
viewl (Seq EmptyTree) = EmptyL
viewl (Seq tree) = case viewFirst tree of (# Element x, rest #) -> x :< Seq rest
{-# INLINE viewl #-}

viewr :: Seq a -> ViewR a
viewr (Seq EmptyTree) = EmptyR
viewr (Seq tree) = case viewLast tree of (# Element x, rest #) -> Seq rest :> x
{-# INLINE viewr #-}

fromList :: [a] -> Seq a
fromList xs = Seq (fromElements (coerce xs))

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction count make
  | count < 0 = error "Data.Sequence.fromFunction called with negative len"
  | otherwise = Seq (generate count 1 (Element . make) 0)

fromArray :: Ix i => Array i a -> Seq a
fromArray values = fromFunction (numElements values) (unsafeAt values)

nonNegative :: String -> Int -> Int
nonNegative function count = if count < 0 then error (function ++ " takes a nonnegative integer argument") else count

replicate :: Int -> a -> Seq a
replicate count x = Seq (replicateTree (nonNegative "replicate" count) 1 (Element x))

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA count = sequenceA . replicate (nonNegative "replicateA" count)
replicateM = replicateA

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking count xs
  | count <= 0 = empty
  | null xs = error "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = take count (until ((>= count) . length) (\ys -> ys >< ys) xs)

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN count f = fromList . List.take (nonNegative "iterateN" count) . iterate f

unfoldr :: (b -> Maybe (a, b)) -> b -> Seq a
unfoldr next = fromList . List.unfoldr next

unfoldl :: (b -> Maybe (b, a)) -> b -> Seq a
unfoldl next = reverse . unfoldr (fmap (\(seed, x) -> (x, seed)) . next)

viaList :: ([a] -> [b]) -> Seq a -> Seq b
viaList f = fromList . f . toList
{-# INLINE viaList #-}

scanl :: (a -> b -> a) -> a -> Seq b -> Seq a
scanl step = viaList . List.scanl step

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr step = viaList . List.scanr step

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 step (x :<| xs) = scanl step x xs
scanl1 _ _ = error "scanl1 takes a nonempty sequence as an argument"
scanr1 step (xs :|> x) = scanr step x xs
scanr1 _ _ = error "scanr1 takes a nonempty sequence as an argument"

tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (length xs + 1) (`drop` xs)
inits xs = fromFunction (length xs + 1) (`take` xs)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf width xs
  | null xs = empty
  | width <= 0 = error "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt width rest)) xs

takeWhileL, takeWhileR, dropWhileL, dropWhileR :: (a -> Bool) -> Seq a -> Seq a
takeWhileL holds = fst . spanl holds
takeWhileR holds = fst . spanr holds
dropWhileL holds = snd . spanl holds
dropWhileR holds = snd . spanr holds

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl holds = breakl (not . holds)
spanr holds = breakr (not . holds)
breakl stops xs = maybe (xs, empty) (`splitAt` xs) (findIndexL stops xs)
breakr stops xs =
  maybe (xs, empty) (\i -> case splitAt (i + 1) xs of (front, back) -> (back, front)) (findIndexR stops xs)
partition holds =
  foldl' (\(yes, no) x -> if holds x then strictPair (yes |> x) no else strictPair yes (no |> x)) (empty, empty)

filter :: (a -> Bool) -> Seq a -> Seq a
filter keep = foldl' (\kept x -> if keep x then kept |> x else kept) empty

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = viaList List.sort
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy = viaList . List.sortBy
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord b => (a -> b) -> Seq a -> Seq a
sortOn = viaList . List.sortOn
unstableSortOn = sortOn

within :: Int -> Seq a -> Bool
within i xs = (fromIntegral i :: Word) < fromIntegral (length xs)

lookup :: Int -> Seq a -> Maybe a
lookup i xs@(Seq tree)
  | within i xs, (# _, Element x #) <- locate i tree = Just x
  | otherwise = Nothing
{-# INLINE lookup #-}

(!?) :: Seq a -> Int -> Maybe a
xs !? i = lookup i xs

index :: Seq a -> Int -> a
index xs i = fromMaybe (error ("index out of bounds in call to: Data.Sequence.index " ++ show i)) (lookup i xs)

alter :: (a -> (# a #)) -> Int -> Seq a -> Seq a
alter f i xs@(Seq tree)
  | within i xs = Seq (alterAt (\_ (Element x) -> case f x of (# y #) -> (# Element y #)) i tree)
  | otherwise = xs
{-# INLINE alter #-}

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = alter (\x -> (# f x #))
adjust' f = alter (\x -> let !y = f x in (# y #))

update :: Int -> a -> Seq a -> Seq a
update i x = alter (\_ -> (# x #)) i

take, drop, deleteAt :: Int -> Seq a -> Seq a
take count = fst . splitAt count
drop count = snd . splitAt count
deleteAt i xs@(Seq tree)
  | within i xs, (# front, _, back #) <- splitTree i tree = Seq (append front [] back)
  | otherwise = xs

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt count xs@(Seq tree)
  | count <= 0 = (empty, xs)
  | count < length xs, (# front, x, back #) <- splitTree count tree = strictPair (Seq front) (Seq (cons x back))
  | otherwise = (xs, empty)

insertAt :: Int -> a -> Seq a -> Seq a
insertAt i x xs@(Seq tree)
  | i <= 0 = x <| xs
  | i < length xs = Seq (growAt (\_ -> Divided (Element x)) i tree)
  | otherwise = xs |> x

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)
elemIndexR x = findIndexR (x ==)

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL x = findIndicesL (x ==)
elemIndicesR x = findIndicesR (x ==)

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL holds = listToMaybe . findIndicesL holds
findIndexR holds = listToMaybe . findIndicesR holds

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL holds = List.findIndices holds . toList
findIndicesR holds xs = List.map (length xs - 1 -) (findIndicesL holds (reverse xs))

indexed :: Seq a -> [(Int, a)]
indexed = List.zip [0 ..] . toList
{-# INLINE indexed #-}

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = fold . mapWithIndex f

foldlWithIndex :: (b -> Int -> a -> b) -> b -> Seq a -> b
foldlWithIndex step start = foldl (\total (i, x) -> step total i x) start . indexed
{-# INLINE foldlWithIndex #-}

foldrWithIndex :: (Int -> a -> b -> b) -> b -> Seq a -> b
foldrWithIndex step end = foldr (uncurry step) end . indexed
{-# INLINE foldrWithIndex #-}

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f (Seq tree) = Seq (mapIndexed (\i (Element x) -> Element (f i x)) 0 tree)

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

reverse :: Seq a -> Seq a
reverse (Seq tree) = Seq (reverseTree id tree)

intersperse :: a -> Seq a -> Seq a
intersperse = viaList . List.intersperse

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f xs ys = fromList (List.zipWith f (toList xs) (toList ys))

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f xs ys = zipWith id (zipWith f xs ys)

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f xs ys zs = zipWith id (zipWith3 f xs ys zs)

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip pairs = (fst <$> pairs, snd <$> pairs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f

instance Functor Seq where
  fmap f (Seq tree) = Seq (fmap (Element . f . element) tree)

instance Foldable Seq where
  foldMap f (Seq tree) = foldMap (f . element) tree
  foldr step end (Seq tree) = foldr (step . element) end tree
  foldl step start = foldr (flip step) start . reverse
  foldl' step start (Seq tree) = foldlStrictly (\total (Element x) -> step total x) start tree
  length = length
  null = null

instance Traversable Seq where
  traverse f (Seq tree) = Seq <$> traverse (fmap Element . f . element) tree

instance Applicative Seq where
  pure = singleton
  (<*>) = ap

instance Monad Seq where
  xs >>= f = foldl' (\front x -> front >< f x) empty xs

instance MonadFail Seq where
  fail _ = empty

instance Alternative Seq where
  empty = empty
  (<|>) = (><)

instance MonadPlus Seq

instance MonadFix Seq where
  mfix f = fromList (mfix (toList . f))

instance MonadZip Seq where
  mzipWith = zipWith
  munzip = unzip

instance Semigroup (Seq a) where
  (<>) = (><)
  stimes count xs = cycleTaking (fromIntegral count * length xs) xs

instance Monoid (Seq a) where
  mempty = empty

instance Eq1 Seq where
  liftEq equal xs ys = length xs == length ys && liftEq equal (toList xs) (toList ys)

instance Ord1 Seq where
  liftCompare order xs ys = liftCompare order (toList xs) (toList ys)

instance Show1 Seq where
  liftShowsPrec _ several precedence = showsUnaryWith (const several) "fromList" precedence . toList

instance Read1 Seq where
  liftReadsPrec _ several = readsData (readsUnaryWith (const several) "fromList" fromList)

instance Eq a => Eq (Seq a) where (==) = eq1
instance Ord a => Ord (Seq a) where compare = compare1
instance Show a => Show (Seq a) where showsPrec = showsPrec1
instance Read a => Read (Seq a) where readsPrec = readsPrec1

instance NFData a => NFData (Seq a) where
  rnf = foldl' (const rnf) ()

instance a ~ Char => IsString (Seq a) where
  fromString = fromList

instance IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList

instance Data a => Data (Seq a) where
  gfoldl step start xs = start fromList `step` toList xs
  gunfold step start _ = step (start fromList)
  toConstr xs = indexConstr (dataTypeOf xs) 1
  dataTypeOf _ = listedType "Data.Sequence.Seq"
