-- The operations that store new values and are particular to Map. See MapValues.h.

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey _ !key new Tip = singleton key new
insertWithKey combine key new (Bin n k x l r) = case compare key k of
  LT -> changeLeft (insertWithKey combine key new) n k x l r
  GT -> changeRight (insertWithKey combine key new) n k x l r
  EQ -> (\y -> Bin n key y l r) STORE combine key new x

adjustWithKey :: Ord k => (k -> a -> a) -> k -> Map k a -> Map k a
adjustWithKey _ !_ Tip = Tip
adjustWithKey f key (Bin n k x l r) = case compare key k of
  LT -> Bin n k x (adjustWithKey f key l) r
  GT -> Bin n k x l (adjustWithKey f key r)
  EQ -> (\y -> Bin n k y l r) STORE f k x

alter :: Ord k => (Maybe a -> Maybe a) -> k -> Map k a -> Map k a
alter f !key Tip = maybe Tip (singleton key) (f Nothing)
alter f key (Bin n k x l r) = case compare key k of
  LT -> changeLeft (alter f key) n k x l r
  GT -> changeRight (alter f key) n k x l r
  EQ -> maybe (link2 l r) ((\y -> Bin n k y l r) STORE) (f (Just x))

-- | Gives the new value if the entry changes, and the old one if it is deleted.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key m = case findNode key m of
  Tip -> (Nothing, m)
  Bin _ k old _ _ -> let new = f k old in strictPair (Just (fromMaybe old new)) (alter (const new) key m)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = changeAt "updateAt" (\k x l r -> maybe (link2 l r) ((\y -> bin k y l r) STORE) (f k x))

updateMinWithKey, updateMaxWithKey :: (k -> a -> Maybe a) -> Map k a -> Map k a
updateMinWithKey f m = if null m then m else updateAt f 0 m
updateMaxWithKey f m = if null m then m else updateAt f (size m - 1) m

mapKeysWith :: Ord j => (a -> a -> a) -> (k -> j) -> Map k a -> Map j a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- toList m]

-- | Takes linear time while the keys ascend.
fromList :: Ord k => [(k, a)] -> Map k a
fromList entries = finish (addAll (\builder (k, x) -> (\y -> addReplacing k y builder) STORE x) Started entries)
{-# INLINE fromList #-}

fromListWithKey :: Ord k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromListWithKey combine entries = addAll (\m (k, x) -> insertWithKey combine k x m) Tip entries
{-# INLINE fromListWithKey #-}

fromDescList :: Eq k => [(k, a)] -> Map k a
fromDescList = fromDescListWith const

fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWith = fromDescListWithKey . const

fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWithKey combine = fromDistinctDescList . combineAdjacent (\k new old -> Box STORE combine k new old)

fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctDescList = fromDistinctAscList . reverse
