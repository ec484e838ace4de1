-- What Map and IntMap derive from their basic operations, where no new value is stored. MAP is the type without
-- its values; the other macros are those of Collection.h.

infixl 9 !?

entryOf :: KEY -> a -> (KEY, a)
entryOf = (,)

(!?) :: ORDERED MAP a -> KEY -> Maybe a
m !? key = lookup key m

findWithDefault :: ORDERED a -> KEY -> MAP a -> a
findWithDefault absent key m = fromMaybe absent (lookup key m)

minViewWithKey, maxViewWithKey :: MAP a -> Maybe ((KEY, a), MAP a)
minViewWithKey = leastAndRest
maxViewWithKey = greatestAndRest

minView, maxView :: MAP a -> Maybe (a, MAP a)
minView m = (\((_, x), rest) -> (x, rest)) <$!> leastAndRest m
maxView m = (\((_, x), rest) -> (x, rest)) <$!> greatestAndRest m

filter :: (a -> Bool) -> MAP a -> MAP a
filter keep = filterEntries (\_ x -> keep x)
{-# INLINE filter #-}

filterWithKey :: (KEY -> a -> Bool) -> MAP a -> MAP a
filterWithKey = filterEntries

partition :: (a -> Bool) -> MAP a -> (MAP a, MAP a)
partition keep = partitionEntries (\_ x -> keep x)

partitionWithKey :: (KEY -> a -> Bool) -> MAP a -> (MAP a, MAP a)
partitionWithKey = partitionEntries

isSubmapOf, isProperSubmapOf :: ORDERED_AND(Eq a) MAP a -> MAP a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isProperSubmapOfBy :: ORDERED (a -> b -> Bool) -> MAP a -> MAP b -> Bool
isProperSubmapOfBy related small large = size small < size large && isSubmapOfBy related small large

foldrWithKey :: (KEY -> a -> b -> b) -> b -> MAP a -> b
foldrWithKey step end m = foldrEntries step end m
{-# INLINE foldrWithKey #-}

foldlWithKey :: (b -> KEY -> a -> b) -> b -> MAP a -> b
foldlWithKey = foldlEntries

foldrWithKey'
  :: (KEY -> a -> b -> b) -> b -> MAP a -> b
foldrWithKey' = foldrStrictly

foldlWithKey'
  :: (b -> KEY -> a -> b) -> b -> MAP a -> b
foldlWithKey' = foldlStrictly

foldMapWithKey :: Monoid m => (KEY -> a -> m) -> MAP a -> m
foldMapWithKey = foldMapEntries

foldr, foldr'
  :: (a -> b -> b) -> b -> MAP a -> b
foldr step end m = foldrEntries (\_ x rest -> step x rest) end m
foldr' step end m = foldrStrictly (\_ x rest -> step x rest) end m
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl'
  :: (b -> a -> b) -> b -> MAP a -> b
foldl step start m = foldlEntries (\total _ x -> step total x) start m
foldl' step start m = foldlStrictly (\total _ x -> step total x) start m
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

elems :: MAP a -> [a]
elems m = build (\cons nil -> foldr cons nil m)
{-# INLINE elems #-}

keys :: MAP a -> [KEY]
keys m = build (\cons nil -> foldrEntries (\k _ rest -> cons k rest) nil m)
{-# INLINE keys #-}

assocs :: MAP a -> [(KEY, a)]
assocs m = toList m
{-# INLINE assocs #-}

fromEntries :: ORDERED [(KEY, a)] -> MAP a
fromEntries = Foldable.foldl' (\m (k, x) -> insertEntry k x m) empty

instance EVERY(Eq) Eq (MAP a) where
  (==) = eq1

instance EVERY(Ord) Ord (MAP a) where
  compare = compare1

instance KEYS(Eq) Eq1 (MAP) where
  liftEq equal m n = size m == size n && liftEq (liftEq equal) (toList m) (toList n)

instance KEYS(Ord) Ord1 (MAP) where
  liftCompare order m n = liftCompare (liftCompare order) (toList m) (toList n)

instance KEYS(Show) Show1 (MAP) where
  liftShowsPrec one several precedence =
    showsUnaryWith (\_ -> liftShowList one several) "fromList" precedence . toList

instance ORDERED_KEYS(Read) Read1 (MAP) where
  liftReadsPrec one several = readsData (readsUnaryWith (\_ -> liftReadList one several) "fromList" fromEntries)

instance Functor (MAP) where
  fmap f = mapEntries (\_ x -> f x)

instance Foldable (MAP) where
  foldMap f = foldMapEntries (\_ x -> f x)
  foldr step end m = foldr step end m
  foldr' = foldr'
  foldl = foldl
  foldl' step start m = foldl' step start m
  length = size
  null = null
  {-# INLINE foldr #-}
  {-# INLINE foldl' #-}

instance Traversable (MAP) where
  traverse f = traverseEntries (\_ x -> f x)
