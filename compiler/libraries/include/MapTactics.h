-- General merges of Map and IntMap, with the tactics that store no new value. See MapValues.h for the macros.

-- | What to do with the keys that only one map has: for a whole map of them, and for one.
data MISSING x y = WhenMissing (MAP x -> f (MAP y)) (KEY -> x -> f (Maybe y))

-- | What to do with a key that both maps have.
newtype MATCHED x y z = WhenMatched (KEY -> x -> y -> f (Maybe z))

type SimpleWhenMissing = WhenMissing Identity

type SimpleWhenMatched = WhenMatched Identity

instance Functor f => Functor (MISSING x) where
  fmap f (WhenMissing subtree one) = WhenMissing (fmap (fmap f) . subtree) (\k x -> fmap f <$> one k x)

instance Functor f => Functor (MATCHED x y) where
  fmap f (WhenMatched both) = WhenMatched (\k x y -> fmap f <$> both k x y)

runWhenMissing :: MISSING x y -> KEY -> x -> f (Maybe y)
runWhenMissing (WhenMissing _ one) = one

runWhenMatched :: MATCHED x y z -> KEY -> x -> y -> f (Maybe z)
runWhenMatched (WhenMatched both) = both

dropMissing :: Applicative f => MISSING x y
dropMissing = WhenMissing (\_ -> pure empty) (\_ _ -> pure Nothing)

preserveMissing, preserveMissing'
  :: Applicative f => MISSING x x
preserveMissing = WhenMissing pure (\_ x -> pure (Just x))
preserveMissing' = filterMissing (\_ x -> x `seq` True)

filterMissing :: Applicative f => (KEY -> x -> Bool) -> MISSING x x
filterMissing keep = WhenMissing (pure . filterEntries keep) (\k x -> pure (if keep k x then Just x else Nothing))

filterAMissing :: Applicative f => (KEY -> x -> f Bool) -> MISSING x x
filterAMissing keep = WhenMissing (fmap present . traverseEntries one) one
  where
    one k x = (\kept -> if kept then Just x else Nothing) <$> keep k x

lmapWhenMissing :: (b -> a) -> MISSING a x -> MISSING b x
lmapWhenMissing f (WhenMissing subtree one) = WhenMissing (subtree . fmap f) (\k -> one k . f)

contramapFirstWhenMatched :: (b -> a) -> MATCHED a y z -> MATCHED b y z
contramapFirstWhenMatched f (WhenMatched both) = WhenMatched (\k -> both k . f)

contramapSecondWhenMatched :: (b -> a) -> MATCHED x a z -> MATCHED x b z
contramapSecondWhenMatched f (WhenMatched both) = WhenMatched (\k x -> both k x . f)

present :: MAP (Maybe a) -> MAP a
present = mapMaybeEntries (\_ result -> result)

merge ::
  ORDERED SIMPLE(WhenMissing) a c -> SIMPLE(WhenMissing) b c -> SIMPLE(WhenMatched) a b c -> MAP a -> MAP b -> MAP c
merge (WhenMissing first _) (WhenMissing second _) (WhenMatched both) =
  mergeEntries (\k x y -> runIdentity (both k x y)) (runIdentity . first) (runIdentity . second)
{-# INLINE merge #-}

-- | Runs the effects in the order of the keys.
mergeA :: ORDERED_AND(Applicative f) MISSING a c -> MISSING b c -> MATCHED a b c -> MAP a -> MAP b -> f (MAP c)
mergeA (WhenMissing _ first) (WhenMissing _ second) (WhenMatched both) m n =
  present <$> sequenceA (mergeEntries (\k x y -> Just (both k x y)) (mapEntries first) (mapEntries second) m n)
