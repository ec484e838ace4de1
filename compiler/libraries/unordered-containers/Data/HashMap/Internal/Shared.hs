{-# LANGUAGE TypeFamilies #-}

-- | What the lazy and the strict interface to hash maps have in common, and the instances of maps and sets.
module Data.HashMap.Internal.Shared
  ( HashMap, HashSet (..), empty, null, size, member, lookup, (!?), findWithDefault, lookupDefault, (!), delete
  , isSubmapOf, isSubmapOfBy, union, unions, compose, mapKeys, difference, intersection
  , foldMapWithKey, foldr, foldl, foldr', foldl', foldrWithKey, foldlWithKey, foldrWithKey', foldlWithKey'
  , filter, filterWithKey, keys, elems, toList, keysSet
  ) where

import Control.DeepSeq (NFData (..))
import Data.Bifoldable (Bifoldable (..))
import Data.Data
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.HashMap.Internal.Trie (Box (..), HashMap (..), find, hashOf)
import Data.HashMap.Internal.Trie qualified as Trie
import Data.HashMap.Internal.Values (Lazy)
import Data.HashMap.Internal.Values qualified as Values
import Data.Hashable.Class (Hashable (..))
import Data.List qualified as List
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (Semigroup (..), stimesIdempotentMonoid)
import GHC.Base (build)
import GHC.IsList qualified as IsList
import GHC.Stack (HasCallStack)
import Prelude hiding (filter, foldl, foldr, lookup, null)
import Text.Read (Lexeme (Ident), Read (..), ReadPrec, lexP, parens, prec, readListPrecDefault, step)

infixl 9 !, !?

empty :: HashMap k v
empty = Empty

null :: HashMap k v -> Bool
null Empty = True
null _ = False

-- | Takes time in proportion to the size.
size :: HashMap k v -> Int
size = foldl' (\total _ -> total + 1) 0

member :: (Eq k, Hashable k) => k -> HashMap k v -> Bool
member key = isJust . lookup key

lookup :: (Eq k, Hashable k) => k -> HashMap k v -> Maybe v
lookup key trie = find (hashOf key) key trie
{-# INLINE lookup #-}

(!?) :: (Eq k, Hashable k) => HashMap k v -> k -> Maybe v
trie !? key = lookup key trie

findWithDefault, lookupDefault :: (Eq k, Hashable k) => v -> k -> HashMap k v -> v
findWithDefault fallback key = fromMaybe fallback . lookup key
lookupDefault = findWithDefault
{-# INLINE findWithDefault #-}

(!) :: (Eq k, Hashable k, HasCallStack) => HashMap k v -> k -> v
trie ! key = findWithDefault (error "Data.HashMap.Internal.(!): key not found") key trie

delete :: (Eq k, Hashable k) => k -> HashMap k v -> HashMap k v
delete key = Trie.delete (hashOf key) key

isSubmapOf :: (Eq k, Hashable k, Eq v) => HashMap k v -> HashMap k v -> Bool
isSubmapOf = isSubmapOfBy (==)

isSubmapOfBy :: (Eq k, Hashable k) => (v -> w -> Bool) -> HashMap k v -> HashMap k w -> Bool
isSubmapOfBy = contained

contained :: Eq k => (v -> w -> Bool) -> HashMap k v -> HashMap k w -> Bool
contained agree part whole =
  Trie.foldrEntries (\code key value rest -> any (agree value) (find code key whole) && rest) True part

-- | Where both have a key, its value comes from the left.
union :: Eq k => HashMap k v -> HashMap k v -> HashMap k v
union = Trie.merge (\_ left _ -> Box left)

unions :: Eq k => [HashMap k v] -> HashMap k v
unions = List.foldl' union empty

-- | Looks each value of the second map up in the first.
compose :: (Eq b, Hashable b) => HashMap b c -> HashMap a b -> HashMap a c
compose outer = Values.mapMaybe @Lazy (outer !?)

mapKeys :: (Eq j, Hashable j) => (k -> j) -> HashMap k v -> HashMap j v
mapKeys f = Values.fromList @Lazy . foldrWithKey (\key value rest -> (f key, value) : rest) []

difference, intersection :: (Eq k, Hashable k) => HashMap k v -> HashMap k w -> HashMap k v
difference = Values.differenceWith @Lazy (\_ _ -> Nothing)
intersection left right = Trie.mapMaybeEntries (\code key value -> value <$ find code key right) left

foldMapWithKey :: Monoid m => (k -> v -> m) -> HashMap k v -> m
foldMapWithKey f = foldrWithKey (\key value rest -> f key value <> rest) mempty

foldr, foldr' :: (v -> a -> a) -> a -> HashMap k v -> a
foldr f = foldrWithKey (const f)
foldr' f = foldrWithKey' (const f)
{-# INLINE foldr #-}

foldl, foldl' :: (a -> v -> a) -> a -> HashMap k v -> a
foldl f = foldlWithKey (const . f)
foldl' f = foldlWithKey' (\total _ value -> f total value)
{-# INLINE foldl' #-}

foldrWithKey, foldrWithKey' :: (k -> v -> a -> a) -> a -> HashMap k v -> a
foldrWithKey f = Trie.foldrEntries (const f)
foldrWithKey' f = Trie.foldrEntries' (const f)
{-# INLINE foldrWithKey #-}

foldlWithKey, foldlWithKey' :: (a -> k -> v -> a) -> a -> HashMap k v -> a
foldlWithKey f = Trie.foldlEntries (const . f)
foldlWithKey' f = Trie.foldlEntries' (\total _ key value -> f total key value)
{-# INLINE foldlWithKey' #-}

filter :: (v -> Bool) -> HashMap k v -> HashMap k v
filter keep = filterWithKey (const keep)

filterWithKey :: (k -> v -> Bool) -> HashMap k v -> HashMap k v
filterWithKey keep = Trie.mapMaybeEntries (\_ key value -> if keep key value then Just value else Nothing)
{-# INLINE filterWithKey #-}

keys :: HashMap k v -> [k]
keys trie = build (\link end -> foldrWithKey (\key _ -> link key) end trie)
{-# INLINE [1] keys #-}

elems :: HashMap k v -> [v]
elems trie = build (\link end -> foldr link end trie)
{-# INLINE [1] elems #-}

toList :: HashMap k v -> [(k, v)]
toList trie = build (\link end -> foldrWithKey (curry link) end trie)
{-# INLINE [1] toList #-}

keysSet :: HashMap k v -> HashSet k
keysSet = HashSet . Trie.mapEntries (\_ _ -> Box ())

-- * Instances

instance (Eq k, Eq v) => Eq (HashMap k v) where
  (==) = liftEq (==)

instance Eq k => Eq1 (HashMap k) where
  liftEq agree a b = size a == size b && contained agree a b

-- | Orders by the entries as they are listed, hashes first, with those of one hash sorted by key.
instance (Ord k, Ord v) => Ord (HashMap k v) where
  compare = liftCompare compare

instance Ord k => Ord1 (HashMap k) where
  liftCompare order a b = liftCompare (liftCompare order) (canonical a) (canonical b)
    where
      canonical :: HashMap k x -> [((Word, k), x)]
      canonical =
        concatMap (List.sortOn fst) . List.groupBy (\x y -> fst (fst x) == fst (fst y))
          . Trie.foldrEntries (\code key value -> (((code, key), value) :)) []

showsFromList :: Show a => Int -> [a] -> ShowS
showsFromList precedence items = showParen (precedence > 10) (showString "fromList " . shows items)

readFromList :: (IsList.IsList l, Read (IsList.Item l)) => ReadPrec l
readFromList = parens $ prec 10 $ do
  Ident "fromList" <- lexP
  IsList.fromList <$> step readPrec

instance (Show k, Show v) => Show (HashMap k v) where
  showsPrec precedence = showsFromList precedence . toList

instance Show k => Show1 (HashMap k) where
  liftShowsPrec showsOne showsMany precedence =
    showsUnaryWith (const (liftShowList showsOne showsMany)) "fromList" precedence . toList

instance (Eq k, Hashable k, Read k, Read v) => Read (HashMap k v) where
  readPrec = readFromList
  readListPrec = readListPrecDefault

instance Eq k => Semigroup (HashMap k v) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Eq k => Monoid (HashMap k v) where
  mempty = empty
  mconcat = unions

instance Functor (HashMap k) where
  fmap = Values.map @Lazy

instance Foldable (HashMap k) where
  foldMap f = foldMapWithKey (const f)
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  null = null
  length = size
  toList = elems

instance Bifoldable HashMap where
  bifoldr onKey onValue = foldrWithKey (\key value -> onKey key . onValue value)

instance Traversable (HashMap k) where
  traverse f = Values.traverseWithKey @Lazy (const f)

instance (NFData k, NFData v) => NFData (HashMap k v) where
  rnf = foldlWithKey' (\_ key value -> rnf key `seq` rnf value) ()

-- | A sum does not depend on the order in which colliding keys arrived.
instance (Hashable k, Hashable v) => Hashable (HashMap k v) where
  hashWithSalt salt = hashWithSalt salt . Trie.foldlEntries' (\total code _ value -> total + hash (code, value, ())) 0

instance (Eq k, Hashable k) => IsList.IsList (HashMap k v) where
  type Item (HashMap k v) = (k, v)
  fromList = Values.fromList @Lazy
  toList = toList

instance (Data k, Data v, Eq k, Hashable k) => Data (HashMap k v) where
  gfoldl apply start trie = start IsList.fromList `apply` toList trie
  gunfold apply start _ = apply (start IsList.fromList)
  toConstr _ = indexConstr (fromListType "Data.HashMap.Internal.HashMap") 1
  dataTypeOf _ = fromListType "Data.HashMap.Internal.HashMap"

fromListType :: String -> DataType
fromListType name = let dataType = mkDataType name [mkConstr dataType "fromList" [] Prefix] in dataType

newtype HashSet a = HashSet {asMap :: HashMap a ()}
  deriving (Eq, Ord, Semigroup, Monoid, NFData, Hashable)

instance Show a => Show (HashSet a) where
  showsPrec precedence = showsFromList precedence . keys . asMap

instance (Eq a, Hashable a, Read a) => Read (HashSet a) where
  readPrec = readFromList
  readListPrec = readListPrecDefault

instance Foldable HashSet where
  foldr f end = foldrWithKey (\key _ -> f key) end . asMap
  foldl' f start = foldlWithKey' (\total key _ -> f total key) start . asMap
  null = null . asMap
  length = size . asMap
  toList = keys . asMap
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}

instance (Eq a, Hashable a) => IsList.IsList (HashSet a) where
  type Item (HashSet a) = a
  fromList items = HashSet (Trie.insertAll Box (\_ _ old -> Box old) (map (,()) items))
  toList = Foldable.toList

instance (Data a, Eq a, Hashable a) => Data (HashSet a) where
  gfoldl apply start set = start IsList.fromList `apply` Foldable.toList set
  gunfold apply start _ = apply (start IsList.fromList)
  toConstr _ = indexConstr (fromListType "Data.HashSet.Internal.HashSet") 1
  dataTypeOf _ = fromListType "Data.HashSet.Internal.HashSet"
