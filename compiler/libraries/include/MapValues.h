-- The operations of Map and IntMap that store new values. STORE applies a function to such a value: it is ($) in
-- the lazy interface and ($!) in the strict one. The other macros are those of MapCommon.h.

singleton :: KEY -> a -> MAP a
singleton !key x = leaf key STORE x

insert :: ORDERED KEY -> a -> MAP a -> MAP a
insert !key x m = (\stored -> insertEntry key stored m) STORE x
{-# INLINE insert #-}

insertWith :: ORDERED (a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWith combine key x m = insertWithKey (\_ new old -> combine new old) key x m
{-# INLINE insertWith #-}

insertLookupWithKey :: ORDERED (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> (Maybe a, MAP a)
insertLookupWithKey combine key x m = strictPair (lookup key m) (insertWithKey combine key x m)

adjust :: ORDERED (a -> a) -> KEY -> MAP a -> MAP a
adjust f key m = adjustWithKey (\_ x -> f x) key m
{-# INLINE adjust #-}

update :: ORDERED (a -> Maybe a) -> KEY -> MAP a -> MAP a
update f key m = alter (>>= f) key m
{-# INLINE update #-}

updateWithKey :: ORDERED (KEY -> a -> Maybe a) -> KEY -> MAP a -> MAP a
updateWithKey f key = update (f key) key

alterF :: ORDERED_AND(Functor f) (Maybe a -> f (Maybe a)) -> KEY -> MAP a -> f (MAP a)
alterF f !key m = fmap change (f old)
  where
    old = lookup key m
    change (Just x) = insert key x m
    change Nothing = maybe m (\_ -> delete key m) old
{-# INLINE alterF #-}

updateMin, updateMax :: (a -> Maybe a) -> MAP a -> MAP a
updateMin = updateMinWithKey . const
updateMax = updateMaxWithKey . const

unionWith :: ORDERED (a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWith combine m n = unionWithKey (\_ x y -> combine x y) m n
{-# INLINE unionWith #-}

unionWithKey :: ORDERED (KEY -> a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWithKey combine m n = mergeWithKey (\k x y -> Just (combine k x y)) id id m n

unionsWith :: ORDERED_AND(Foldable f) (a -> a -> a) -> f (MAP a) -> MAP a
unionsWith combine maps = Foldable.foldl' (unionWith combine) empty maps
{-# INLINE unionsWith #-}

differenceWith :: ORDERED (a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWith = differenceWithKey . const

differenceWithKey :: ORDERED (KEY -> a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWithKey combine m n = mergeWithKey combine id (const empty) m n

intersectionWith :: ORDERED (a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWith combine m n = intersectionWithKey (\_ x y -> combine x y) m n
{-# INLINE intersectionWith #-}

intersectionWithKey :: ORDERED (KEY -> a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWithKey combine m n = mergeWithKey (\k x y -> Just (combine k x y)) (const empty) (const empty) m n

mergeWithKey :: ORDERED (KEY -> a -> b -> Maybe c) -> (MAP a -> MAP c) -> (MAP b -> MAP c) -> MAP a -> MAP b -> MAP c
mergeWithKey combine onlyFirst onlySecond m n =
  mergeEntries (\k x y -> combine k x y >>= \z -> Just STORE z) onlyFirst onlySecond m n
{-# INLINE mergeWithKey #-}

map :: (a -> b) -> MAP a -> MAP b
map f m = mapWithKey (\_ x -> f x) m
{-# INLINE map #-}

mapWithKey :: (KEY -> a -> b) -> MAP a -> MAP b
mapWithKey f m = mapBoxed (\k x -> Box STORE f k x) m
{-# INLINE mapWithKey #-}

traverseWithKey :: Applicative f => (KEY -> a -> f b) -> MAP a -> f (MAP b)
traverseWithKey f m = traverseBoxed (\k x -> fmap (\y -> Box STORE y) (f k x)) m
{-# INLINE traverseWithKey #-}

traverseMaybeWithKey :: Applicative f => (KEY -> a -> f (Maybe b)) -> MAP a -> f (MAP b)
traverseMaybeWithKey f = fmap (mapMaybe id) . traverseEntries f

mapAccum :: (s -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccum step = mapAccumWithKey (\state _ -> step state)

mapAccumWithKey, mapAccumRWithKey :: (s -> KEY -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccumWithKey step start = runForwards start . traverseWithKey (\k -> forwards (`step` k))
mapAccumRWithKey step start = runBackwards start . traverseWithKey (\k -> backwards (`step` k))

mapMaybe :: (a -> Maybe b) -> MAP a -> MAP b
mapMaybe f m = mapMaybeWithKey (\_ x -> f x) m
{-# INLINE mapMaybe #-}

mapMaybeWithKey :: (KEY -> a -> Maybe b) -> MAP a -> MAP b
mapMaybeWithKey f m = mapMaybeEntries (\k x -> f k x >>= \y -> Just STORE y) m
{-# INLINE mapMaybeWithKey #-}

mapEither :: (a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEither = mapEitherWithKey . const

mapEitherWithKey :: (KEY -> a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEitherWithKey f m =
  strictPair (mapMaybe (either Just (const Nothing)) both) (mapMaybe (either (const Nothing) Just) both)
  where
    both = mapEntries f m

fromSet :: (KEY -> a) -> SET -> MAP a
fromSet f set = fromDistinctAscList [(k, f k) | k <- Set.toList set]

fromListWith :: ORDERED (a -> a -> a) -> [(KEY, a)] -> MAP a
fromListWith combine entries = fromListWithKey (\_ new old -> combine new old) entries
{-# INLINE fromListWith #-}

fromAscList :: KEYS(Eq) [(KEY, a)] -> MAP a
fromAscList = fromAscListWith const

fromAscListWith :: KEYS(Eq) (a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWith = fromAscListWithKey . const

fromAscListWithKey :: KEYS(Eq) (KEY -> a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWithKey combine = fromDistinctAscList . combineAdjacent (\k new old -> Box STORE combine k new old)

fromDistinctAscList :: [(KEY, a)] -> MAP a
fromDistinctAscList entries =
  finish (addAll (\builder (k, x) -> (\y -> addGreatest k y builder) STORE x) Started entries)
{-# INLINE fromDistinctAscList #-}
