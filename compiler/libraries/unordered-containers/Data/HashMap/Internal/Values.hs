{-# LANGUAGE AllowAmbiguousTypes #-}

-- | The operations that put values into a hash map, written once for the lazy and the strict interface.
module Data.HashMap.Internal.Values where

import Data.HashMap.Internal.Trie (Box (..), HashMap (..), find, hashOf, mapEntries, mapMaybeEntries, traverseEntries)
import Data.HashMap.Internal.Trie qualified as Trie
import Data.Hashable.Class (Hashable)
import Prelude hiding (map)

data Lazy

data Strict

class Strictness s where
  -- | A value that is ready to be stored.
  box :: v -> Box v

instance Strictness Lazy where
  box = Box
  {-# INLINE box #-}

instance Strictness Strict where
  box !value = Box value
  {-# INLINE box #-}

settle :: forall s v. Strictness s => Maybe v -> Maybe v
settle outcome = outcome >>= \value -> case box @s value of Box ready -> Just ready
{-# INLINE settle #-}

singleton :: forall s k v. (Strictness s, Hashable k) => k -> v -> HashMap k v
singleton key value = case box @s value of Box ready -> Trie.leaf (hashOf key) key ready

insert :: forall s k v. (Strictness s, Eq k, Hashable k) => k -> v -> HashMap k v -> HashMap k v
insert key value trie = case box @s value of Box ready -> store (hashOf key) key ready trie

store :: Eq k => Trie.Hash -> k -> v -> HashMap k v -> HashMap k v
store code key value trie = Trie.insert code key (\() -> Box value) (\_ -> Box value) trie

insertWith :: forall s k v. (Strictness s, Eq k, Hashable k) => (v -> v -> v) -> k -> v -> HashMap k v -> HashMap k v
insertWith combine key value trie =
  Trie.insert (hashOf key) key (\() -> box @s value) (\old -> box @s (combine value old)) trie
{-# INLINE insertWith #-}

adjust :: forall s k v. (Strictness s, Eq k, Hashable k) => (v -> v) -> k -> HashMap k v -> HashMap k v
adjust revise = update @s (Just . revise)
{-# INLINE adjust #-}

update :: forall s k v. (Strictness s, Eq k, Hashable k) => (v -> Maybe v) -> k -> HashMap k v -> HashMap k v
update revise key trie = Trie.adjust (settle @s . revise) (hashOf key) key trie
{-# INLINE update #-}

alter :: forall s k v. (Strictness s, Eq k, Hashable k) => (Maybe v -> Maybe v) -> k -> HashMap k v -> HashMap k v
alter revise key trie =
  let { !code = hashOf key; !old = find code key trie } in conclude @s code key trie old (revise old)
{-# INLINE alter #-}

alterF
  :: forall s f k v. (Strictness s, Functor f, Eq k, Hashable k)
  => (Maybe v -> f (Maybe v)) -> k -> HashMap k v -> f (HashMap k v)
alterF revise key trie =
  let { !code = hashOf key; !old = find code key trie } in conclude @s code key trie old <$> revise old
{-# INLINE alterF #-}

-- | Takes a key's old value and its new one.
conclude :: forall s k v. (Strictness s, Eq k) => Trie.Hash -> k -> HashMap k v -> Maybe v -> Maybe v -> HashMap k v
conclude code key trie old new = case settle @s new of
  Just value -> store code key value trie
  Nothing -> maybe trie (const (Trie.delete code key trie)) old
{-# INLINE conclude #-}

unionWith :: forall s k v. (Strictness s, Eq k) => (v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWith combine = unionWithKey @s (const combine)

unionWithKey :: forall s k v. (Strictness s, Eq k) => (k -> v -> v -> v) -> HashMap k v -> HashMap k v -> HashMap k v
unionWithKey combine = Trie.merge (\key left right -> box @s (combine key left right))

map :: forall s k v w. Strictness s => (v -> w) -> HashMap k v -> HashMap k w
map f = mapWithKey @s (const f)
{-# INLINE map #-}

mapWithKey :: forall s k v w. Strictness s => (k -> v -> w) -> HashMap k v -> HashMap k w
mapWithKey f = mapEntries (\key value -> box @s (f key value))
{-# INLINE mapWithKey #-}

traverseWithKey :: forall s f k v w. (Strictness s, Applicative f) => (k -> v -> f w) -> HashMap k v -> f (HashMap k w)
traverseWithKey f = traverseEntries (\key value -> box @s <$> f key value)

mapMaybe :: forall s k v w. Strictness s => (v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybe f = mapMaybeWithKey @s (const f)

mapMaybeWithKey :: forall s k v w. Strictness s => (k -> v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybeWithKey f = mapMaybeEntries (\_ key value -> settle @s (f key value))

differenceWith
  :: forall s k v w. (Strictness s, Eq k) => (v -> w -> Maybe v) -> HashMap k v -> HashMap k w -> HashMap k v
differenceWith revise left right =
  mapMaybeEntries (\code key value -> maybe (Just value) (settle @s . revise value) (find code key right)) left

intersectionWith :: forall s k a b c. (Strictness s, Eq k) => (a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWith combine = intersectionWithKey @s (const combine)

intersectionWithKey
  :: forall s k a b c. (Strictness s, Eq k) => (k -> a -> b -> c) -> HashMap k a -> HashMap k b -> HashMap k c
intersectionWithKey combine left right =
  mapMaybeEntries (\code key value -> settle @s (combine key value <$> find code key right)) left

fromList :: forall s k v. (Strictness s, Eq k, Hashable k) => [(k, v)] -> HashMap k v
fromList entries = Trie.insertAll (box @s) (\_ new _ -> box @s new) entries

fromListWith :: forall s k v. (Strictness s, Eq k, Hashable k) => (v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWith combine = fromListWithKey @s (const combine)
{-# INLINE fromListWith #-}

fromListWithKey :: forall s k v. (Strictness s, Eq k, Hashable k) => (k -> v -> v -> v) -> [(k, v)] -> HashMap k v
fromListWithKey combine = Trie.insertAll (box @s) (\key new old -> box @s (combine key new old))
{-# INLINE fromListWithKey #-}
