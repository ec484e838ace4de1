-- The tactics of a general merge that store new values, for Map and IntMap. See MapValues.h for the macros.

mapMissing :: Applicative f => (KEY -> x -> y) -> MISSING x y
mapMissing f = WhenMissing (pure . Values.mapWithKey f) (\k x -> pure $! Just STORE f k x)
{-# INLINE mapMissing #-}

mapMaybeMissing :: Applicative f => (KEY -> x -> Maybe y) -> MISSING x y
mapMaybeMissing f = WhenMissing (pure . Values.mapMaybeWithKey f) (\k x -> pure (stored (f k x)))
{-# INLINE mapMaybeMissing #-}

traverseMissing :: Applicative f => (KEY -> x -> f y) -> MISSING x y
traverseMissing f = traverseMaybeMissing (\k x -> Just <$> f k x)

traverseMaybeMissing :: Applicative f => (KEY -> x -> f (Maybe y)) -> MISSING x y
traverseMaybeMissing f = WhenMissing (Values.traverseMaybeWithKey f) (\k x -> stored <$> f k x)

mapWhenMissing :: Functor f => (a -> b) -> MISSING x a -> MISSING x b
mapWhenMissing f (WhenMissing subtree one) =
  WhenMissing (fmap (Values.map f) . subtree) (\k x -> stored . fmap f <$> one k x)

zipWithMatched :: Applicative f => (KEY -> x -> y -> z) -> MATCHED x y z
zipWithMatched f = zipWithMaybeMatched (\k x y -> Just (f k x y))
{-# INLINE zipWithMatched #-}

zipWithMaybeMatched :: Applicative f => (KEY -> x -> y -> Maybe z) -> MATCHED x y z
zipWithMaybeMatched f = WhenMatched (\k x y -> pure (stored (f k x y)))
{-# INLINE zipWithMaybeMatched #-}

zipWithAMatched :: Applicative f => (KEY -> x -> y -> f z) -> MATCHED x y z
zipWithAMatched f = zipWithMaybeAMatched (\k x y -> Just <$> f k x y)

zipWithMaybeAMatched :: Functor f => (KEY -> x -> y -> f (Maybe z)) -> MATCHED x y z
zipWithMaybeAMatched f = WhenMatched (\k x y -> stored <$> f k x y)

mapWhenMatched :: Functor f => (a -> b) -> MATCHED x y a -> MATCHED x y b
mapWhenMatched f tactic = zipWithMaybeAMatched (\k x y -> fmap f <$> runWhenMatched tactic k x y)

stored :: Maybe a -> Maybe a
stored result = result >>= \x -> Just STORE x
