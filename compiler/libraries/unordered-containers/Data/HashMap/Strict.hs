-- | Maps from hashable keys, whose operations evaluate each value that they store.
module Data.HashMap.Strict
  ( module Data.HashMap.Internal.Shared, singleton, insert, insertWith, adjust, update, alter, alterF, unionWith
  , unionWithKey, map, mapWithKey, traverseWithKey, mapMaybe, mapMaybeWithKey, differenceWith, intersectionWith
  , intersectionWithKey, fromList, fromListWith, fromListWithKey
  ) where

import Data.HashMap.Internal.Shared hiding (HashSet (..))
import Data.HashMap.Internal.Values (Strict)
import Data.HashMap.Internal.Values qualified as Values
import Data.Hashable.Class (Hashable)
import Prelude (Applicative, Eq, Functor, Maybe)

singleton :: Hashable k => k -> v -> HashMap k v
singleton = Values.singleton @Strict

insert :: (Eq k, Hashable k) => k -> v -> HashMap k v -> HashMap k v
insert = Values.insert @Strict

insertWith :: (Eq k, Hashable k) => (v -> v -> v) -> k -> v -> HashMap k v -> HashMap k v
insertWith = Values.insertWith @Strict

adjust :: (Eq k, Hashable k) => (v -> v) -> k -> HashMap k v -> HashMap k v
adjust = Values.adjust @Strict

update :: (Eq k, Hashable k) => (v -> Maybe v) -> k -> HashMap k v -> HashMap k v
update = Values.update @Strict

alter :: (Eq k, Hashable k) => (Maybe v -> Maybe v) -> k -> HashMap k v -> HashMap k v
alter = Values.alter @Strict

alterF :: (Functor f, Eq k, Hashable k) => (Maybe v -> f (Maybe v)) -> k -> HashMap k v -> f (HashMap k v)
alterF = Values.alterF @Strict

unionWith :: Eq k => (v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWith = Values.unionWith @Strict

unionWithKey :: Eq k => (k -> v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWithKey = Values.unionWithKey @Strict

map :: (v -> w) -> HashMap k v -> HashMap k w
map = Values.map @Strict

mapWithKey :: (k -> v -> w) -> HashMap k v -> HashMap k w
mapWithKey = Values.mapWithKey @Strict

traverseWithKey :: Applicative f => (k -> v -> f w) -> HashMap k v -> f (HashMap k w)
traverseWithKey = Values.traverseWithKey @Strict

mapMaybe :: (v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybe = Values.mapMaybe @Strict

mapMaybeWithKey :: (k -> v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybeWithKey = Values.mapMaybeWithKey @Strict

differenceWith :: (Eq k, Hashable k) => (v -> w -> Maybe v) -> HashMap k v -> HashMap k w -> HashMap k v
differenceWith = Values.differenceWith @Strict

intersectionWith :: (Eq k, Hashable k) => (a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWith = Values.intersectionWith @Strict

intersectionWithKey :: (Eq k, Hashable k) => (k -> a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWithKey = Values.intersectionWithKey @Strict

fromList :: (Eq k, Hashable k) => [(k, v)] -> HashMap k v
fromList = Values.fromList @Strict

fromListWith :: (Eq k, Hashable k) => (v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWith = Values.fromListWith @Strict

fromListWithKey :: (Eq k, Hashable k) => (k -> v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWithKey = Values.fromListWithKey @Strict
