-- What Set and IntSet derive from their basic operations. The macros are those of Collection.h.

entryOf :: KEY -> KEY
entryOf key = key

minView, maxView :: TREE -> Maybe (KEY, TREE)
minView = leastAndRest
maxView = greatestAndRest

alterF :: ORDERED_AND(Functor f) (Bool -> f Bool) -> KEY -> TREE -> f (TREE)
alterF decide key set = fmap change (decide present)
  where
    present = member key set
    change wanted
      | wanted == present = set
      | otherwise = if wanted then insert key set else delete key set

isProperSubsetOf :: ORDERED TREE -> TREE -> Bool
isProperSubsetOf small large = size small < size large && isSubsetOf small large

elems :: TREE -> [KEY]
elems set = toList set
{-# INLINE elems #-}

fold, foldr :: (KEY -> b -> b) -> b -> TREE -> b
fold = foldr
foldr step end set = foldrEntries step end set
{-# INLINE foldr #-}

foldl :: (b -> KEY -> b) -> b -> TREE -> b
foldl = foldlEntries

foldr'
  :: (KEY -> b -> b) -> b -> TREE -> b
foldr' = foldrStrictly

foldl'
  :: (b -> KEY -> b) -> b -> TREE -> b
foldl' = foldlStrictly

fromEntries :: ORDERED [KEY] -> TREE
fromEntries = fromList
