-- What Array and SmallArray share. ARRAY and MUTABLE are the two types, and each NAMED(prefix, suffix) has the name
-- of the former in its middle.

NAMED(new,) :: PrimMonad m => Int -> a -> m (MUTABLE (PrimState m) a)
NAMED(new,) (I# size) x = primitive $ \s -> case NAMED(new,#) size x s of
  (# later, target #) -> (# later, MUTABLE target #)

NAMED(read,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> m a
NAMED(read,) (MUTABLE source) (I# i) = primitive (NAMED(read,#) source i)

NAMED(write,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> a -> m ()
NAMED(write,) (MUTABLE target) (I# i) x = primitive_ (NAMED(write,#) target i x)

NAMED(index,##) :: ARRAY a -> Int -> (# a #)
NAMED(index,##) (ARRAY source) (I# i) = NAMED(index,#) source i

NAMED(index,) :: ARRAY a -> Int -> a
NAMED(index,) source i = case NAMED(index,##) source i of (# x #) -> x

-- | Looks the element up at once, without evaluating it.
NAMED(index,M) :: Monad m => ARRAY a -> Int -> m a
NAMED(index,M) source i = case NAMED(index,##) source i of (# x #) -> return x

NAMED(sizeof,) :: ARRAY a -> Int
NAMED(sizeof,) (ARRAY source) = I# (NAMED(sizeof,#) source)

NAMED_MUTABLE(sizeof,) :: MUTABLE s a -> Int
NAMED_MUTABLE(sizeof,) (MUTABLE source) = I# (NAMED_MUTABLE(sizeof,#) source)

NAMED(freeze,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> Int -> m (ARRAY a)
NAMED(freeze,) (MUTABLE source) (I# start) (I# count) = primitive $ \s -> case NAMED(freeze,#) source start count s of
  (# later, copy #) -> (# later, ARRAY copy #)

NAMED(thaw,) :: PrimMonad m => ARRAY a -> Int -> Int -> m (MUTABLE (PrimState m) a)
NAMED(thaw,) (ARRAY source) (I# start) (I# count) = primitive $ \s -> case NAMED(thaw,#) source start count s of
  (# later, copy #) -> (# later, MUTABLE copy #)

NAMED(unsafeFreeze,) :: PrimMonad m => MUTABLE (PrimState m) a -> m (ARRAY a)
NAMED(unsafeFreeze,) (MUTABLE source) = primitive $ \s -> case NAMED(unsafeFreeze,#) source s of
  (# later, frozen #) -> (# later, ARRAY frozen #)

NAMED(unsafeThaw,) :: PrimMonad m => ARRAY a -> m (MUTABLE (PrimState m) a)
NAMED(unsafeThaw,) (ARRAY source) = primitive $ \s -> case NAMED(unsafeThaw,#) source s of
  (# later, thawed #) -> (# later, MUTABLE thawed #)

-- | Takes the target and its offset first, then the source and its offset, then the length.
NAMED(copy,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> ARRAY a -> Int -> Int -> m ()
NAMED(copy,) (MUTABLE target) (I# to) (ARRAY source) (I# from) (I# count) =
  primitive_ (NAMED(copy,#) source from target to count)

NAMED_MUTABLE(copy,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> MUTABLE (PrimState m) a -> Int -> Int -> m ()
NAMED_MUTABLE(copy,) (MUTABLE target) (I# to) (MUTABLE source) (I# from) (I# count) =
  primitive_ (NAMED_MUTABLE(copy,#) source from target to count)

NAMED(clone,) :: ARRAY a -> Int -> Int -> ARRAY a
NAMED(clone,) (ARRAY source) (I# start) (I# count) = ARRAY (NAMED(clone,#) source start count)

NAMED_MUTABLE(clone,) :: PrimMonad m => MUTABLE (PrimState m) a -> Int -> Int -> m (MUTABLE (PrimState m) a)
NAMED_MUTABLE(clone,) (MUTABLE source) (I# start) (I# count) = primitive $ \s ->
  case NAMED_MUTABLE(clone,#) source start count s of (# later, copy #) -> (# later, MUTABLE copy #)

NAMED(run,) :: (forall s. ST s (MUTABLE s a)) -> ARRAY a
NAMED(run,) action = runST (action >>= NAMED(unsafeFreeze,))
{-# INLINE NAMED(run,) #-}

NAMED(create,) :: Int -> a -> (forall s. MUTABLE s a -> ST s ()) -> ARRAY a
NAMED(create,) size x fill = NAMED(run,) (NAMED(new,) size x >>= \target -> target <$ fill target)
{-# INLINE NAMED(create,) #-}

NAMED(empty,) :: ARRAY a
NAMED(empty,) = NAMED(run,) (NAMED(new,) 0 unwritten)
{-# NOINLINE NAMED(empty,) #-}

unwritten :: a
unwritten = errorWithoutStackTrace "Data.Primitive: uninitialised element"
{-# NOINLINE unwritten #-}

NAMED(traverse,P) :: PrimMonad m => (a -> m b) -> ARRAY a -> m (ARRAY b)
NAMED(traverse,P) f source = do
  target <- NAMED(new,) (length source) unwritten
  forM_ [0 .. length source - 1] (\i -> NAMED(index,M) source i >>= f >>= NAMED(write,) target i)
  NAMED(unsafeFreeze,) target
{-# INLINE NAMED(traverse,P) #-}

mapStrictly :: (a -> b) -> ARRAY a -> ARRAY b
mapStrictly f source = runST (NAMED(traverse,P) (\x -> return $! f x) source)

instance IsList (ARRAY a) where
  type Item (ARRAY a) = a
  fromListN size xs = NAMED(create,) size unwritten (\target -> writeExactly TYPE_NAME size (NAMED(write,) target) xs)
  fromList xs = fromListN (length xs) xs
  toList = Foldable.toList

instance Foldable ARRAY where
  foldr step end source = go 0
    where
      go i | i < length source, (# x #) <- NAMED(index,##) source i = step x (go (i + 1))
           | otherwise = end
  {-# INLINE foldr #-}
  foldl step start source = go (length source - 1)
    where
      go i | i >= 0, (# x #) <- NAMED(index,##) source i = step (go (i - 1)) x
           | otherwise = start
  length = NAMED(sizeof,)
  null source = length source == 0

instance Functor ARRAY where
  fmap f source = runST (NAMED(traverse,P) (return . f) source)

instance Traversable ARRAY where
  traverse f source = fromListN (length source) <$> traverse f (toList source)

instance Applicative ARRAY where
  pure x = NAMED(run,) (NAMED(new,) 1 x)
  fs <*> xs = fromListN (length fs * length xs) (toList fs <*> toList xs)

instance Alternative ARRAY where
  empty = mempty
  (<|>) = (<>)

instance Monad ARRAY where
  xs >>= f = mconcat (map f (toList xs))

instance MonadFail ARRAY where
  fail _ = mempty

instance MonadPlus ARRAY

instance MonadZip ARRAY where
  mzipWith f xs ys = fromListN (min (length xs) (length ys)) (zipWith f (toList xs) (toList ys))

instance MonadFix ARRAY where
  mfix f = fromList (mfix (toList . f))

instance Semigroup (ARRAY a) where
  xs <> ys = mconcat [xs, ys]

instance Monoid (ARRAY a) where
  mempty = NAMED(empty,)
  mconcat parts = NAMED(create,) (sum (map length parts)) unwritten $ \target ->
    foldM_ (\ !offset part -> (offset + length part) <$ NAMED(copy,) target offset part 0 (length part)) 0 parts

instance Eq1 ARRAY where
  liftEq same xs ys = length xs == length ys && and (zipWith same (toList xs) (toList ys))

instance Eq a => Eq (ARRAY a) where
  (==) = eq1

instance Ord1 ARRAY where
  liftCompare order xs ys = liftCompare order (toList xs) (toList ys)

instance Ord a => Ord (ARRAY a) where
  compare = compare1

instance Show1 ARRAY where
  liftShowsPrec _ showElements precedence xs =
    showsBinaryWith showsPrec (const showElements) "fromListN" precedence (length xs) (toList xs)

instance Show a => Show (ARRAY a) where
  showsPrec = showsPrec1

instance Read a => Read (ARRAY a) where
  readPrec =
    readData (readBinaryWith readPrec readPrec "fromListN" fromListN <|> readUnaryWith readPrec "fromList" fromList)
    <|> fromList <$> readPrec

instance NFData a => NFData (ARRAY a) where
  rnf = foldr deepseq ()

instance Eq (MUTABLE s a) where
  MUTABLE one == MUTABLE other = isTrue# (NAMED_MUTABLE(same,#) one other)
