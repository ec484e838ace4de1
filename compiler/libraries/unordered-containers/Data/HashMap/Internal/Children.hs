{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The small arrays that hold the children of a trie's branch. Every element is evaluated, and no index is checked.
module Data.HashMap.Internal.Children
  ( Children, count, at, one, two, replaceAt, insertAt, deleteAt, overwrite, Filling, newFilling, put, seal
  , foldChildren, foldChildren', fromListN
  ) where

import GHC.Base hiding (foldr, mapM, sequence)
import GHC.Internal.Buffer (effect)

type Children = SmallArray#

count :: Children a -> Int
count children = I# (sizeofSmallArray# children)

at :: Children a -> Int -> a
at children (I# index) = case indexSmallArray# children index of (# child #) -> child

one :: a -> Children a
one !only = frozen (\s -> case newSmallArray# 1# only s of (# later, array #) -> unsafeFreezeSmallArray# array later)

two :: a -> a -> Children a
two !first !second = doubletonSmallArray# first second

frozen :: (State# RealWorld -> (# State# RealWorld, Children a #)) -> Children a
frozen fill = case runRW# fill of (# _, children #) -> children
{-# INLINE frozen #-}

replaceAt, insertAt :: Int -> a -> Children a -> Children a
replaceAt (I# index) !child children = frozen $ \s0 ->
  case thawSmallArray# children 0# (sizeofSmallArray# children) s0 of
    (# s1, copy #) -> unsafeFreezeSmallArray# copy (writeSmallArray# copy index child s1)
insertAt (I# index) !child children = frozen $ \s0 -> case newSmallArray# (total +# 1#) child s0 of
  (# s1, copy #) -> case copySmallArray# children 0# copy 0# index s1 of
    s2 -> unsafeFreezeSmallArray# copy (copySmallArray# children index copy (index +# 1#) (total -# index) s2)
  where
    total = sizeofSmallArray# children

deleteAt :: Int -> Children a -> Children a
deleteAt (I# index) children = frozen $ \s0 -> case thawSmallArray# children 0# left s0 of
  (# s1, copy #) -> unsafeFreezeSmallArray# copy (copySmallArray# children (index +# 1#) copy index (left -# index) s1)
  where
    left = sizeofSmallArray# children -# 1#

-- | Changes an array in place, which nothing else may hold.
overwrite :: Children a -> Int -> a -> IO ()
overwrite children (I# index) !child = IO $ \s0 -> case unsafeThawSmallArray# children s0 of
  (# s1, array #) -> case unsafeFreezeSmallArray# array (writeSmallArray# array index child s1) of
    (# s2, _ #) -> (# s2, () #)

data Filling a = Filling (SmallMutableArray# RealWorld a)

-- | Takes the most children that there will be, and what stands in for them meanwhile.
newFilling :: Int -> a -> IO (Filling a)
newFilling (I# most) blank =
  IO (\s -> case newSmallArray# most blank s of (# later, array #) -> (# later, Filling array #))

put :: Filling a -> Int -> a -> IO ()
put (Filling array) (I# index) !child = effect (\s -> writeSmallArray# array index child s)

-- | Goes on with the first so many children.
seal :: Filling a -> Int -> (Children a -> b) -> IO b
seal (Filling array) (I# used) continue = IO $ \s -> case freeze s of
  (# later, children #) | !result <- continue children -> (# later, result #)
  where
    freeze s
      | isTrue# (used ==# sizeofSmallMutableArray# array) = unsafeFreezeSmallArray# array s
      | otherwise = freezeSmallArray# array 0# used s
{-# INLINE seal #-}

foldChildren :: (a -> b -> b) -> b -> Children a -> b
foldChildren step end children = go 0
  where
    go index = if index < count children then (step $! at children index) (go (index + 1)) else end
{-# INLINE foldChildren #-}

foldChildren' :: (b -> a -> b) -> b -> Children a -> b
foldChildren' step start children = go start 0
  where
    go !total index = if index < count children then go (step total $! at children index) (index + 1) else total
{-# INLINE foldChildren' #-}

-- | For a list that is not empty, and has the given length.
fromListN :: Int -> [a] -> Children a
fromListN (I# total) elements =
  frozen (\s0 -> case newSmallArray# total (head elements) s0 of (# s1, array #) -> go array 0# elements s1)
  where
    go array _ [] s = unsafeFreezeSmallArray# array s
    go array index (!child : rest) s = go array (index +# 1#) rest (writeSmallArray# array index child s)
