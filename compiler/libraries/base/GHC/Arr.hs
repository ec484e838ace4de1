{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples #-}

-- | Boxed arrays, immutable and mutable. The @array@ package builds on them.
module GHC.Arr
  ( Ix (..), Array (..), STArray (..), arrEleBottom
  , array, listArray, accumArray, (!), (//), accum, amap, ixmap, bounds, numElements, indices, elems, assocs
  , safeRangeSize, safeIndex, badSafeIndex, negRange
  , unsafeArray, unsafeArray', unsafeAt, unsafeReplace, unsafeAccum, unsafeAccumArray, unsafeAccumArray'
  , eqArray, cmpArray, foldlElems, foldlElems', foldl1Elems, foldrElems, foldrElems', foldr1Elems
  , newSTArray, boundsSTArray, numElementsSTArray, readSTArray, writeSTArray, unsafeReadSTArray, unsafeWriteSTArray
  , freezeSTArray, thawSTArray, unsafeFreezeSTArray, unsafeThawSTArray
  ) where

import Data.Foldable
import GHC.Base hiding (foldr)
import GHC.Ix
import GHC.Read (expectP)
import GHC.ST
import Text.Read

infixl 9 !, //

type role Array nominal representational

-- | The bounds, the number of elements, and the elements.
data Array i e = Array !i !i {-# UNPACK #-} !Int (Array# e)

type role STArray nominal nominal representational

data STArray s i e = STArray !i !i {-# UNPACK #-} !Int (MutableArray# s e)

instance Eq (STArray s i e) where
  STArray _ _ _ x == STArray _ _ _ y = isTrue# (sameMutableArray# x y)

arrEleBottom :: a
arrEleBottom = errorWithoutStackTrace "(Array.!): undefined array element"
{-# NOINLINE arrEleBottom #-}

negRange :: Int
negRange = errorWithoutStackTrace "Negative range size"
{-# NOINLINE negRange #-}

badSafeIndex :: Int -> Int -> Int
badSafeIndex offset size =
  errorWithoutStackTrace ("Error in array index; " ++ show offset ++ " not in range [0.." ++ show size ++ ")")
{-# NOINLINE badSafeIndex #-}

safeRangeSize :: Ix i => (i, i) -> Int
safeRangeSize limits = let size = rangeSize limits in if size < 0 then negRange else size

-- | Checks the offset as well, so that an unlawful 'Ix' instance cannot reach outside the array.
safeIndex :: Ix i => (i, i) -> Int -> i -> Int
safeIndex limits size i
  | (fromIntegral offset :: Word) < fromIntegral size = offset
  | otherwise = badSafeIndex offset size
  where
    offset = index limits i
{-# INLINE safeIndex #-}

allocate :: (i, i) -> Int -> e -> ST s (STArray s i e)
allocate (lower, upper) size@(I# count) initial = ST $ \s -> case newArray# count initial s of
  (# later, elements #) -> (# later, STArray lower upper size elements #)
{-# INLINE allocate #-}

newSTArray :: Ix i => (i, i) -> e -> ST s (STArray s i e)
newSTArray limits = allocate limits (safeRangeSize limits)

boundsSTArray :: STArray s i e -> (i, i)
boundsSTArray (STArray lower upper _ _) = (lower, upper)

numElementsSTArray :: STArray s i e -> Int
numElementsSTArray (STArray _ _ size _) = size

readSTArray :: Ix i => STArray s i e -> i -> ST s e
readSTArray mutable@(STArray lower upper size _) i = unsafeReadSTArray mutable (safeIndex (lower, upper) size i)
{-# INLINE readSTArray #-}

writeSTArray :: Ix i => STArray s i e -> i -> e -> ST s ()
writeSTArray mutable@(STArray lower upper size _) i = unsafeWriteSTArray mutable (safeIndex (lower, upper) size i)
{-# INLINE writeSTArray #-}

unsafeReadSTArray :: STArray s i e -> Int -> ST s e
unsafeReadSTArray (STArray _ _ _ elements) (I# i) = ST (readArray# elements i)

unsafeWriteSTArray :: STArray s i e -> Int -> e -> ST s ()
unsafeWriteSTArray (STArray _ _ _ elements) (I# i) x = ST $ \s -> case writeArray# elements i x s of
  later -> (# later, () #)

freezeSTArray, unsafeFreezeSTArray :: STArray s i e -> ST s (Array i e)
freezeSTArray (STArray lower upper size@(I# count) elements) = ST $ \s -> case freezeArray# elements 0# count s of
  (# later, frozen #) -> (# later, Array lower upper size frozen #)
unsafeFreezeSTArray (STArray lower upper size elements) = ST $ \s -> case unsafeFreezeArray# elements s of
  (# later, frozen #) -> (# later, Array lower upper size frozen #)

thawSTArray, unsafeThawSTArray :: Array i e -> ST s (STArray s i e)
thawSTArray (Array lower upper size@(I# count) elements) = ST $ \s -> case thawArray# elements 0# count s of
  (# later, thawed #) -> (# later, STArray lower upper size thawed #)
unsafeThawSTArray (Array lower upper size elements) = ST $ \s -> case unsafeThawArray# elements s of
  (# later, thawed #) -> (# later, STArray lower upper size thawed #)

-- | Makes a mutable array, updates it at each offset, and freezes it.
updating ::
  (forall s. ST s (STArray s i e)) -> (forall s. STArray s i e -> Int -> a -> ST s ()) -> [(Int, a)] -> Array i e
updating create update entries = runST $ do
  mutable <- create
  forM_ entries (\(offset, x) -> update mutable offset x)
  unsafeFreezeSTArray mutable
{-# INLINE updating #-}

combineAt :: (e -> a -> e) -> STArray s i e -> Int -> a -> ST s ()
combineAt combine mutable offset x = do
  old <- unsafeReadSTArray mutable offset
  unsafeWriteSTArray mutable offset $! combine old x
{-# INLINE combineAt #-}

offsets :: Ix i => (i, i) -> Int -> [(i, a)] -> [(Int, a)]
offsets limits size entries = [(safeIndex limits size i, x) | (i, x) <- entries]
{-# INLINE offsets #-}

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array limits entries = let size = safeRangeSize limits in unsafeArray' limits size (offsets limits size entries)
{-# INLINE array #-}

unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> Array i e
unsafeArray limits entries = unsafeArray' limits (rangeSize limits) entries
{-# INLINE unsafeArray #-}

unsafeArray' :: (i, i) -> Int -> [(Int, e)] -> Array i e
unsafeArray' limits size entries = updating (allocate limits size arrEleBottom) unsafeWriteSTArray entries
{-# INLINE unsafeArray' #-}

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray limits xs = sizedListArray limits (safeRangeSize limits) xs
{-# INLINE listArray #-}

sizedListArray :: (i, i) -> Int -> [e] -> Array i e
sizedListArray limits size xs = unsafeArray' limits size (zip [0 .. size - 1] xs)
{-# INLINE sizedListArray #-}

accumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(i, a)] -> Array i e
accumArray combine initial limits entries =
  let size = safeRangeSize limits in unsafeAccumArray' combine initial limits size (offsets limits size entries)
{-# INLINE accumArray #-}

unsafeAccumArray :: Ix i => (e -> a -> e) -> e -> (i, i) -> [(Int, a)] -> Array i e
unsafeAccumArray combine initial limits entries = unsafeAccumArray' combine initial limits (rangeSize limits) entries
{-# INLINE unsafeAccumArray #-}

unsafeAccumArray' :: (e -> a -> e) -> e -> (i, i) -> Int -> [(Int, a)] -> Array i e
unsafeAccumArray' combine initial limits size entries =
  updating (allocate limits size initial) (combineAt combine) entries
{-# INLINE unsafeAccumArray' #-}

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
original@(Array lower upper size _) // entries = unsafeReplace original (offsets (lower, upper) size entries)
{-# INLINE (//) #-}

unsafeReplace :: Array i e -> [(Int, e)] -> Array i e
unsafeReplace original entries = updating (thawSTArray original) unsafeWriteSTArray entries
{-# INLINE unsafeReplace #-}

accum :: Ix i => (e -> a -> e) -> Array i e -> [(i, a)] -> Array i e
accum combine original@(Array lower upper size _) entries =
  unsafeAccum combine original (offsets (lower, upper) size entries)
{-# INLINE accum #-}

unsafeAccum :: (e -> a -> e) -> Array i e -> [(Int, a)] -> Array i e
unsafeAccum combine original entries = updating (thawSTArray original) (combineAt combine) entries
{-# INLINE unsafeAccum #-}

(!) :: Ix i => Array i e -> i -> e
values@(Array lower upper size _) ! i = unsafeAt values (safeIndex (lower, upper) size i)
{-# INLINE (!) #-}

unsafeAt :: Array i e -> Int -> e
unsafeAt (Array _ _ _ elements) (I# i) = case indexArray# elements i of (# x #) -> x

bounds :: Array i e -> (i, i)
bounds (Array lower upper _ _) = (lower, upper)

numElements :: Array i e -> Int
numElements (Array _ _ size _) = size

indices :: Ix i => Array i e -> [i]
indices values = range (bounds values)
{-# INLINE indices #-}

elems :: Array i e -> [e]
elems values = build (\cons nil -> foldrElems cons nil values)
{-# INLINE elems #-}

assocs :: Ix i => Array i e -> [(i, e)]
assocs values = build $ \cons nil -> case values of
  Array lower upper (I# size) elements ->
    let emit i resume (I# offset)
          | isTrue# (offset <# size), (# x #) <- indexArray# elements offset = cons (i, x) (resume (I# (offset +# 1#)))
          | otherwise = nil
     in foldrState emit (\ !_ -> nil) (range (lower, upper)) 0
{-# INLINE assocs #-}

amap :: (a -> b) -> Array i a -> Array i b
amap f values = sizedListArray (bounds values) (numElements values) (map f (elems values))

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap limits source values = array limits [(i, values ! source i) | i <- range limits]

eqArray :: (Ix i, Eq e) => Array i e -> Array i e -> Bool
eqArray x y
  | null x = null y
  | otherwise = bounds x == bounds y && all (\i -> unsafeAt x i == unsafeAt y i) [0 .. numElements x - 1]

cmpArray :: (Ix i, Ord e) => Array i e -> Array i e -> Ordering
cmpArray x y = compare (assocs x) (assocs y)

foldrElems, foldrElems' :: (a -> b -> b) -> b -> Array i a -> b
foldrElems step end (Array _ _ (I# size) elements) = go 0#
  where
    go i
      | isTrue# (i ==# size) = end
      | otherwise = case indexArray# elements i of (# x #) -> step x (go (i +# 1#))
foldrElems' step end values = foldl' (\total i -> step (unsafeAt values i) total) end (descending values)
{-# INLINE foldrElems #-}

foldlElems, foldlElems' :: (b -> a -> b) -> b -> Array i a -> b
foldlElems step start values = foldr (\i front -> step front (unsafeAt values i)) start (descending values)
foldlElems' step start values = foldl' step start (elems values)
{-# INLINE foldlElems' #-}

descending :: Array i e -> [Int]
descending values = map (numElements values -) [1 .. numElements values]
{-# INLINE descending #-}

foldl1Elems, foldr1Elems :: (a -> a -> a) -> Array i a -> a
foldl1Elems = foldl1
foldr1Elems = foldr1

instance Functor (Array i) where
  fmap = amap

instance Foldable (Array i) where
  foldr = foldrElems
  foldr' = foldrElems'
  foldl = foldlElems
  length = numElements
  null values = numElements values == 0

instance Ix i => Traversable (Array i) where
  traverse f values = listArray (bounds values) <$> traverse f (elems values)

instance (Ix i, Eq e) => Eq (Array i e) where
  (==) = eqArray

instance (Ix i, Ord e) => Ord (Array i e) where
  compare = cmpArray

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence values = showParen (precedence > 9) $
    showString "array " . showsPrec 11 (bounds values) . showChar ' ' . showsPrec 11 (assocs values)

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readPrec = parens (prec 10 (expectP (Ident "array") >> liftA2 array (step readPrec) (step readPrec)))
