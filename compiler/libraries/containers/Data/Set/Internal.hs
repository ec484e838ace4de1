{-# LANGUAGE CPP, RoleAnnotations, TypeFamilies, UnboxedTuples #-}

-- | The representation of sets, and all operations on them.
module Data.Set.Internal where

import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import qualified Data.List as List
import qualified GHC.IsList
import Prelude ()

type role Set nominal

data Set k = Bin {-# UNPACK #-} !Int !k !(Set k) !(Set k) | Tip

#define NAME "Set"
#define KIND "set"
#define KEY k
#define TREE Set k
#define OTHER Set k
#define ENTRY k
#define VALUE(text)
#define ORDERED Ord k =>
#define ORDERED_AND(constraint) (Ord k, constraint) =>
#define EVERY(wanted) wanted k =>
#define ORDERED_EVERY(wanted) (Ord k, wanted k) =>
#include "BalancedTree.h"
#include "Collection.h"
#include "SetCommon.h"

rootEntry :: Set k -> Maybe k
rootEntry Tip = Nothing
rootEntry (Bin _ k _ _) = Just k

singleton :: k -> Set k
singleton k = Bin 1 k Tip Tip

insert :: Ord k => k -> Set k -> Set k
insert = insertEntry

findIndex :: Ord k => k -> Set k -> Int
findIndex key = fromMaybe (error "Set.findIndex: element is not in the set") . lookupIndex key

splitMember :: Ord k => k -> Set k -> (Set k, Bool, Set k)
splitMember key set = case splitAround key set of (# less, found, more #) -> (less, not (null found), more)

isSubsetOf :: Ord k => Set k -> Set k -> Bool
isSubsetOf = containedIn (not . null)

filter :: (k -> Bool) -> Set k -> Set k
filter = filterEntries

partition :: (k -> Bool) -> Set k -> (Set k, Set k)
partition = partitionEntries

map :: Ord b => (a -> b) -> Set a -> Set b
map f set = fromList (List.map f (toList set))

mapMonotonic :: (a -> b) -> Set a -> Set b
mapMonotonic _ Tip = Tip
mapMonotonic f (Bin n k l r) = Bin n (f k) (mapMonotonic f l) (mapMonotonic f r)

-- | Takes linear time while the elements ascend.
fromList :: Ord k => [k] -> Set k
fromList elements = finish (addAll addReplacing Started elements)
{-# INLINE fromList #-}

addReplacing :: Ord k => Builder k -> k -> Builder k
addReplacing builder !key = addEntry (insert key) (addGreatest key) key builder

fromAscList, fromDescList :: Eq k => [k] -> Set k
fromAscList = fromDistinctAscList . List.map head . List.group
fromDescList = fromDistinctDescList . List.map head . List.group

fromDistinctAscList, fromDistinctDescList :: [k] -> Set k
fromDistinctAscList elements = finish (addAll (flip addGreatest) Started elements)
fromDistinctDescList = fromDistinctAscList . reverse
{-# INLINE fromDistinctAscList #-}

powerSet :: Set k -> Set (Set k)
powerSet set = link Tip Tip (foldrStrictly extend Tip set)
  where
    extend k subsets = link (singleton k) Tip (mapMonotonic (link k Tip) subsets) `link2` subsets

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct xs ys = foldlStrictly (\pairs x -> link2 pairs (mapMonotonic (x,) ys)) Tip xs

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion xs ys = link2 (mapMonotonic Left xs) (mapMonotonic Right ys)

-- | Draws the tree, each node above its subtrees.
showTree :: Show k => Set k -> String
showTree = unlines . draw
  where
    draw Tip = ["|"]
    draw (Bin 1 k _ _) = [show k]
    draw (Bin _ k l r) = show k : indent "|  " (draw l) ++ indent "   " (draw r)
    indent margin = zipWith (++) ("+--" : repeat margin)

instance Eq k => Eq (Set k) where
  (==) = eq1

instance Ord k => Ord (Set k) where
  compare = compare1

instance Eq1 Set where
  liftEq equal xs ys = size xs == size ys && liftCompare (\x y -> if equal x y then EQ else LT) xs ys == EQ
  {-# INLINE liftEq #-}

instance Ord1 Set where
  liftCompare order xs ys = go (descend xs []) (descend ys [])
    where
      go (Bin _ x _ r : path) (Bin _ y _ s : other) = order x y <> go (descend r path) (descend s other)
      go path other = compare (List.null other) (List.null path)
  {-# INLINE liftCompare #-}

instance Show1 Set where
  liftShowsPrec _ several precedence = showsUnaryWith (const several) "fromList" precedence . toList

instance Foldable Set where
  foldMap = foldMapEntries
  foldr step end set = foldr step end set
  foldr' = foldrStrictly
  foldl = foldlEntries
  foldl' = foldlStrictly
  length = size
  null = null
  minimum = findMin
  maximum = findMax
  {-# INLINE foldr #-}
