-- | Sets of hashable values.
module Data.HashSet
  ( HashSet, empty, singleton, null, size, member, insert, delete, isSubsetOf, union, unions, difference, intersection
  , map, filter, foldl', foldr, toList, fromList, toMap, fromMap
  ) where

import Data.Foldable qualified as Foldable
import Data.HashMap.Internal.Shared (HashSet (..))
import Data.HashMap.Lazy (HashMap)
import Data.HashMap.Lazy qualified as Map
import Data.Hashable.Class (Hashable)
import GHC.IsList qualified as IsList
import Prelude hiding (filter, foldr, map, null)

empty :: HashSet a
empty = HashSet Map.empty

singleton :: Hashable a => a -> HashSet a
singleton item = HashSet (Map.singleton item ())

null :: HashSet a -> Bool
null = Foldable.null

-- | Takes time in proportion to the size.
size :: HashSet a -> Int
size = length

member :: (Eq a, Hashable a) => a -> HashSet a -> Bool
member item = Map.member item . asMap

insert, delete :: (Eq a, Hashable a) => a -> HashSet a -> HashSet a
insert item = HashSet . Map.insert item () . asMap
delete item = HashSet . Map.delete item . asMap

isSubsetOf :: (Eq a, Hashable a) => HashSet a -> HashSet a -> Bool
isSubsetOf (HashSet part) (HashSet whole) = Map.isSubmapOfBy (\_ _ -> True) part whole

union :: Eq a => HashSet a -> HashSet a -> HashSet a
union = (<>)

unions :: Eq a => [HashSet a] -> HashSet a
unions = mconcat

difference, intersection :: (Eq a, Hashable a) => HashSet a -> HashSet a -> HashSet a
difference (HashSet left) (HashSet right) = HashSet (Map.difference left right)
intersection (HashSet left) (HashSet right) = HashSet (Map.intersection left right)

map :: (Hashable b, Eq b) => (a -> b) -> HashSet a -> HashSet b
map f = fromList . fmap f . toList

filter :: (a -> Bool) -> HashSet a -> HashSet a
filter keep = HashSet . Map.filterWithKey (\item _ -> keep item) . asMap

foldl' :: (b -> a -> b) -> b -> HashSet a -> b
foldl' = Foldable.foldl'

foldr :: (a -> b -> b) -> b -> HashSet a -> b
foldr = Foldable.foldr

toList :: HashSet a -> [a]
toList = Foldable.toList

fromList :: (Eq a, Hashable a) => [a] -> HashSet a
fromList = IsList.fromList

toMap :: HashSet a -> HashMap a ()
toMap = asMap

fromMap :: HashMap a () -> HashSet a
fromMap = HashSet
