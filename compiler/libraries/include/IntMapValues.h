-- The operations that store new values and are particular to IntMap. See MapValues.h.

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey combine !key new m = case m of
  Bin p l r
    | outside key p -> link key (singleton key new) p m
    | key < p -> Bin p (insertWithKey combine key new l) r
    | otherwise -> Bin p l (insertWithKey combine key new r)
  Tip k old
    | key == k -> singleton key (combine key new old)
    | otherwise -> link key (singleton key new) k m
  Nil -> singleton key new

adjustWithKey :: (Key -> a -> a) -> Key -> IntMap a -> IntMap a
adjustWithKey f !key m = case m of
  Bin p l r -> if key < p then Bin p (adjustWithKey f key l) r else Bin p l (adjustWithKey f key r)
  Tip k x | key == k -> singleton key (f key x)
  _ -> m

alter :: (Maybe a -> Maybe a) -> Key -> IntMap a -> IntMap a
alter f key m = alterEntry (\old -> f old >>= \x -> Just STORE x) key m
{-# INLINE alter #-}

-- | Gives the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f key m = strictPair (lookup key m) (updateWithKey f key m)

updateMinWithKey, updateMaxWithKey :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
updateMinWithKey f m = maybe m (\(k, _) -> updateWithKey f k m) (lookupMin m)
updateMaxWithKey f m = maybe m (\(k, _) -> updateWithKey f k m) (lookupMax m)

mapKeysWith :: (a -> a -> a) -> (Key -> Key) -> IntMap a -> IntMap a
mapKeysWith combine f m = fromListWith combine [(f k, x) | (k, x) <- toList m]

fromList :: [(Key, a)] -> IntMap a
fromList entries = addAll (\m (k, x) -> insert k x m) Nil entries
{-# INLINE fromList #-}

fromListWithKey :: (Key -> a -> a -> a) -> [(Key, a)] -> IntMap a
fromListWithKey combine entries = addAll (\m (k, x) -> insertWithKey combine k x m) Nil entries
{-# INLINE fromListWithKey #-}
