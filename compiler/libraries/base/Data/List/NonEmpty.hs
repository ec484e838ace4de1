-- | Lists with at least one element. Import this module qualified.
module Data.List.NonEmpty
  ( NonEmpty (..), map, intersperse, scanl, scanr, scanl1, scanr1, transpose, sortBy, sortWith, sortOn
  , length, head, tail, last, init, singleton, (<|), cons, uncons, unfoldr, sort, reverse, inits, tails
  , append, appendList, prependList, iterate, repeat, cycle, unfold, insert, some1
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
  , isPrefixOf, nub, nubBy, (!!), zip, zipWith, unzip, fromList, toList, nonEmpty, xor
  ) where

import qualified Data.Foldable as Foldable
import Data.Function (on)
import qualified Data.List as List
import GHC.Base (Alternative (many), NonEmpty (..), liftA2)
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!)
  )

infixr 5 <|
infixl 9 !!

fromList :: [a] -> NonEmpty a
fromList (x : xs) = x :| xs
fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"

toList :: NonEmpty a -> [a]
toList ~(x :| xs) = x : xs

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

-- | Applies a list function whose result is never empty.
viaList :: Foldable f => ([a] -> [b]) -> f a -> NonEmpty b
viaList f = fromList . f . Foldable.toList

singleton :: a -> NonEmpty a
singleton x = x :| []

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

unfoldr, unfold :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr next seed = case next seed of (x, later) -> x :| List.unfoldr (fmap next) later
unfold = unfoldr

length :: NonEmpty a -> Int
length (_ :| xs) = 1 + List.length xs

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init = List.init . toList

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| xs ++ ys

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList xs = viaList (xs ++)

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse separator ~(x :| xs) = x :| concatMap (\y -> [separator, y]) xs

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl step = viaList . List.scanl step

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr step = viaList . List.scanr step

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 = viaList . List.scanl1
scanr1 = viaList . List.scanr1

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = fmap fromList . viaList List.transpose . fmap toList

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = viaList List.sort

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy = viaList . List.sortBy

sortWith, sortOn :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (compare `on` key)
sortOn = viaList . List.sortOn

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = viaList List.reverse
cycle = viaList List.cycle

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = viaList List.inits
tails = viaList List.tails

iterate :: (a -> a) -> a -> NonEmpty a
iterate f = fromList . List.iterate f

repeat :: a -> NonEmpty a
repeat = fromList . List.repeat

insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert = viaList . List.insert

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 item = liftA2 (:|) item (many item)

take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile holds = List.takeWhile holds . toList
dropWhile holds = List.dropWhile holds . toList
filter holds = List.filter holds . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span holds = List.span holds . toList
break holds = List.break holds . toList
partition holds = List.partition holds . toList

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy related = List.map fromList . List.groupBy related . Foldable.toList

groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (compare `on` key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = groupBy1 (==)

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 = viaList . groupBy

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 = viaList . groupWith

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 = viaList . groupAllWith

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy = viaList . List.nubBy

(!!) :: NonEmpty a -> Int -> a
xs !! index
  | index < 0 = errorWithoutStackTrace "NonEmpty.!! negative argument"
  | otherwise = toList xs List.!! index

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f ~(x :| xs) ~(y :| ys) = f x y :| List.zipWith f xs ys

unzip :: Functor f => f (a, b) -> (f a, f b)
unzip pairs = (fst <$> pairs, snd <$> pairs)

xor :: NonEmpty Bool -> Bool
xor = foldr1 (/=)
