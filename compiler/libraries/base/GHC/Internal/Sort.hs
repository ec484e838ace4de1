{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Stable sorting of lists, by merging in arrays, which allocates nothing for each comparison.
module GHC.Internal.Sort (sort, sortBy, sortOn) where

import GHC.Internal.Primitives
import GHC.List
import GHC.Num

sort :: Ord a => [a] -> [a]
sort xs = sortWith (\x y -> compare x y == GT) xs

sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order xs = sortWith (\x y -> order x y == GT) xs

data Keyed k a = Keyed !k a

-- | Computes each key once.
sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key xs = foldr (\(Keyed _ x) rest -> x : rest) [] (sortKeyed (map (\x -> Keyed (key x) x) xs))

sortKeyed :: Ord k => [Keyed k a] -> [Keyed k a]
sortKeyed xs = sortWith (\(Keyed x _) (Keyed y _) -> compare x y == GT) xs

-- | Takes the test whether two elements are out of order. The least element comes from a scan of its own, so
-- that the head of a sorted list costs linear time.
sortWith :: (a -> a -> Bool) -> [a] -> [a]
sortWith _ [] = []
sortWith exceeds list@(first : others) = scan first 0 1 others
  where
    scan least !position !count (x : xs)
      | least `exceeds` x = scan x count (count + 1) xs
      | otherwise = scan least position (count + 1) xs
    scan least position count []
      | count == 1 = list
      | otherwise = least : throughArrays (mergeSort exceeds) (count - 1) position list
{-# INLINE sortWith #-}

type Buffer a = MutableArray# RealWorld a

type Effect = State# RealWorld -> State# RealWorld

-- | Copies all but one element of a list into two arrays, runs the sort, and lists the second array.
throughArrays :: (Buffer a -> Buffer a -> Int# -> Int# -> Effect) -> Int -> Int -> [a] -> [a]
throughArrays sortRange (I# size) (I# omitted) list = case runRW# run of (# _, sorted #) -> sorted
  where
    run s0 = case newArray# size (errorEmptyList "sort") s0 of
      (# s1, scratch #) -> case cloneMutableArray# scratch 0# size (fill scratch 0# omitted list s1) of
        (# s2, target #) -> collect target size [] (sortRange scratch target 0# size s2)
    fill _ _ _ [] s = s
    fill array i 0# (_ : xs) s = fill array i -1# xs s
    fill array i skip (x : xs) s = fill array (i +# 1#) (skip -# 1#) xs (writeArray# array i x s)
    collect _ 0# rest s = (# s, rest #)
    collect array end rest s = case readArray# array (end -# 1#) s of
      (# later, x #) -> collect array (end -# 1#) (x : rest) later
{-# NOINLINE throughArrays #-}

-- | Sorts a range of the second array. The first holds the same elements there, and is overwritten.
mergeSort :: (a -> a -> Bool) -> Buffer a -> Buffer a -> Int# -> Int# -> Effect
mergeSort exceeds = sortRange
  where
    sortRange scratch target start end s
      | isTrue# (end -# start <=# 1#) = s
      | isTrue# (end -# start ==# 2#) = merge scratch target start (start +# 1#) end s
      | otherwise = case uncheckedIShiftRL# (start +# end) 1# of
          middle -> merge scratch target start middle end
            (sortRange target scratch middle end (sortRange target scratch start middle s))
    merge source target start middle end s0 = case readArray# source start s0 of
      (# s1, x #) -> case readArray# source middle s1 of (# s2, y #) -> pick start x middle y s2
      where
        -- The next element goes after all that have been taken from either half.
        pick i x j y s
          | x `exceeds` y = case writeArray# target (i +# j -# middle) y s of
              later | isTrue# (j +# 1# ==# end) -> copy i middle (i +# end -# middle) later
                    | otherwise -> case readArray# source (j +# 1#) later of (# t, next #) -> pick i x (j +# 1#) next t
          | otherwise = case writeArray# target (i +# j -# middle) x s of
              later | isTrue# (i +# 1# ==# middle) -> copy j end j later
                    | otherwise -> case readArray# source (i +# 1#) later of (# t, next #) -> pick (i +# 1#) next j y t
        copy from limit to s
          | isTrue# (from ==# limit) = s
          | otherwise = case readArray# source from s of
              (# later, x #) -> copy (from +# 1#) limit (to +# 1#) (writeArray# target to x later)
{-# INLINE mergeSort #-}
