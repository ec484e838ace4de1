-- | Maps from hashable keys, whose operations leave values unevaluated.
module Data.HashMap.Lazy
  ( module Data.HashMap.Internal.Shared, singleton, insert, insertWith, adjust, update, alter, alterF, unionWith
  , unionWithKey, map, mapWithKey, traverseWithKey, mapMaybe, mapMaybeWithKey, differenceWith, intersectionWith
  , intersectionWithKey, fromList, fromListWith, fromListWithKey
  ) where

import Data.HashMap.Internal.Shared hiding (HashSet (..))
import Data.HashMap.Internal.Values (Lazy)
import Data.HashMap.Internal.Values qualified as Values
import Data.Hashable.Class (Hashable)
import Prelude (Applicative, Eq, Functor, Maybe)

singleton :: Hashable k => k -> v -> HashMap k v
singleton = Values.singleton @Lazy

insert :: (Eq k, Hashable k) => k -> v -> HashMap k v -> HashMap k v
insert = Values.insert @Lazy

insertWith :: (Eq k, Hashable k) => (v -> v -> v) -> k -> v -> HashMap k v -> HashMap k v
insertWith = Values.insertWith @Lazy

adjust :: (Eq k, Hashable k) => (v -> v) -> k -> HashMap k v -> HashMap k v
adjust = Values.adjust @Lazy

update :: (Eq k, Hashable k) => (v -> Maybe v) -> k -> HashMap k v -> HashMap k v
update = Values.update @Lazy

alter :: (Eq k, Hashable k) => (Maybe v -> Maybe v) -> k -> HashMap k v -> HashMap k v
alter = Values.alter @Lazy

alterF :: (Functor f, Eq k, Hashable k) => (Maybe v -> f (Maybe v)) -> k -> HashMap k v -> f (HashMap k v)
alterF = Values.alterF @Lazy

unionWith :: Eq k => (v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWith = Values.unionWith @Lazy

unionWithKey :: Eq k => (k -> v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWithKey = Values.unionWithKey @Lazy

map :: (v -> w) -> HashMap k v -> HashMap k w
map = Values.map @Lazy

mapWithKey :: (k -> v -> w) -> HashMap k v -> HashMap k w
mapWithKey = Values.mapWithKey @Lazy

traverseWithKey :: Applicative f => (k -> v -> f w) -> HashMap k v -> f (HashMap k w)
traverseWithKey = Values.traverseWithKey @Lazy

mapMaybe :: (v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybe = Values.mapMaybe @Lazy

mapMaybeWithKey :: (k -> v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybeWithKey = Values.mapMaybeWithKey @Lazy

differenceWith :: (Eq k, Hashable k) => (v -> w -> Maybe v) -> HashMap k v -> HashMap k w -> HashMap k v
differenceWith = Values.differenceWith @Lazy

intersectionWith :: (Eq k, Hashable k) => (a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWith = Values.intersectionWith @Lazy

intersectionWithKey :: (Eq k, Hashable k) => (k -> a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWithKey = Values.intersectionWithKey @Lazy

fromList :: (Eq k, Hashable k) => [(k, v)] -> HashMap k v
fromList = Values.fromList @Lazy

fromListWith :: (Eq k, Hashable k) => (v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWith = Values.fromListWith @Lazy

fromListWithKey :: (Eq k, Hashable k) => (k -> v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWithKey = Values.fromListWithKey @Lazy
