{-# LANGUAGE CPP, RoleAnnotations, TypeFamilies, UnboxedTuples #-}

-- | The representation of maps, and the operations that the lazy and the strict interface have in common.
module Data.Map.Internal where

import Data.Bifoldable
import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import qualified Data.Set.Internal as Set
import qualified GHC.IsList
import Prelude ()

infixl 9 !

type role Map nominal representational

data Map k a = Bin {-# UNPACK #-} !Int !k a !(Map k a) !(Map k a) | Tip

#include "TreeMapTypes.h"
#include "BalancedTree.h"
#include "Collection.h"
#include "MapCommon.h"

rootEntry :: Map k a -> Maybe (k, a)
rootEntry Tip = Nothing
rootEntry (Bin _ k x _ _) = Just (k, x)

rootValue :: Map k a -> Maybe a
rootValue Tip = Nothing
rootValue (Bin _ _ x _ _) = Just x

leaf :: k -> a -> Map k a
leaf k x = Bin 1 k x Tip Tip

lookup :: Ord k => k -> Map k a -> Maybe a
lookup key m = rootValue (findNode key m)
{-# INLINE lookup #-}

(!) :: Ord k => Map k a -> k -> a
m ! key = findWithDefault missingKey key m

missingKey :: a
missingKey = error "Map.!: given key is not an element in the map"
{-# NOINLINE missingKey #-}

findIndex :: Ord k => k -> Map k a -> Int
findIndex key = fromMaybe (error "Map.findIndex: element is not in the map") . lookupIndex key

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup key m = case splitAround key m of (# less, found, more #) -> (less, rootValue found, more)

isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy related = containedIn (\x -> any (related x) . rootValue)

restrictKeys, withoutKeys :: Ord k => Map k a -> Set.Set k -> Map k a
restrictKeys = selectKeys True
withoutKeys = selectKeys False

-- | As 'selectBy', against a set.
selectKeys :: Ord k => Bool -> Map k a -> Set.Set k -> Map k a
selectKeys _ Tip _ = Tip
selectKeys wanted m Set.Tip = if wanted then Tip else m
selectKeys wanted m@(Bin n k x l r) set = case Set.splitAround k set of
  (# less, found, more #) ->
    rebuild (Set.null found /= wanted) m n k x (selectKeys wanted l less) (selectKeys wanted r more)

keysSet :: Map k a -> Set.Set k
keysSet Tip = Set.Tip
keysSet (Bin n k _ l r) = Set.Bin n k (keysSet l) (keysSet r)

compose :: Ord b => Map b c -> Map a b -> Map a c
compose second = mapMaybeEntries (\_ key -> lookup key second)

mapKeys :: Ord j => (k -> j) -> Map k a -> Map j a
mapKeys f = finish . foldlStrictly (\builder k x -> addReplacing (f k) x builder) Started

mapKeysMonotonic :: (k -> j) -> Map k a -> Map j a
mapKeysMonotonic _ Tip = Tip
mapKeysMonotonic f (Bin n k x l r) = Bin n (f k) x (mapKeysMonotonic f l) (mapKeysMonotonic f r)

addReplacing :: Ord k => k -> a -> Builder k a -> Builder k a
addReplacing !key x builder = addEntry (insertEntry key x) (addGreatest key x) key builder

mapEntries :: (k -> a -> b) -> Map k a -> Map k b
mapEntries f m = mapBoxed (\k x -> Box (f k x)) m
{-# INLINE mapEntries #-}

mapBoxed :: (k -> a -> Box b) -> Map k a -> Map k b
mapBoxed _ Tip = Tip
mapBoxed f (Bin n k x l r) = let !front = mapBoxed f l in case f k x of Box y -> Bin n k y front (mapBoxed f r)

traverseEntries :: Applicative f => (k -> a -> f b) -> Map k a -> f (Map k b)
traverseEntries f m = traverseBoxed (\k x -> Box <$> f k x) m
{-# INLINE traverseEntries #-}

traverseBoxed :: Applicative f => (k -> a -> f (Box b)) -> Map k a -> f (Map k b)
traverseBoxed _ Tip = pure Tip
traverseBoxed f (Bin n k x l r) =
  liftA3 (\front (Box y) -> Bin n k y front) (traverseBoxed f l) (f k x) (traverseBoxed f r)

mapMaybeEntries :: (k -> a -> Maybe b) -> Map k a -> Map k b
mapMaybeEntries _ Tip = Tip
mapMaybeEntries f (Bin _ k x l r) = linkMaybe k (f k x) (mapMaybeEntries f l) (mapMaybeEntries f r)

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe k value !l !r = maybe (link2 l r) (\x -> link k x l r) value
{-# INLINE linkMaybe #-}

-- | Takes what to do with a key that both maps have, and with the parts of each that the other lacks.
mergeEntries ::
  Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeEntries _ _ _ Tip Tip = Tip
mergeEntries _ _ onlySecond Tip n = onlySecond n
mergeEntries _ onlyFirst _ m Tip = onlyFirst m
mergeEntries combine onlyFirst onlySecond (Bin _ k x l r) n = case splitAround k n of
  (# less, found, more #) -> linkMaybe k
    (maybe (rootValue (onlyFirst (leaf k x))) (combine k x) (rootValue found))
    (mergeEntries combine onlyFirst onlySecond l less)
    (mergeEntries combine onlyFirst onlySecond r more)

instance Eq2 Map where
  liftEq2 equalKeys equalValues m n = size m == size n && liftEq (liftEq2 equalKeys equalValues) (toList m) (toList n)

instance Ord2 Map where
  liftCompare2 orderKeys orderValues m n = liftCompare (liftCompare2 orderKeys orderValues) (toList m) (toList n)

instance Show2 Map where
  liftShowsPrec2 a as b bs precedence = showsUnaryWith (\_ -> liftShowList2 a as b bs) "fromList" precedence . toList

instance Bifoldable Map where
  bifoldMap f g = foldMapEntries (\k x -> f k <> g x)
