-- | Checks of indices and lengths. Each takes the name of the function to blame, and last what it guards.
module Data.Vector.Internal.Check (checkIndex, checkSlice, checkLength, check, bytesFor, failure, inRange) where

inRange :: Int -> Int -> Bool
inRange i size = (fromIntegral i :: Word) < fromIntegral size
{-# INLINE inRange #-}

checkIndex :: String -> Int -> Int -> a -> a
checkIndex function i size x = if inRange i size then x else badIndex function i size
{-# INLINE checkIndex #-}

checkSlice :: String -> Int -> Int -> Int -> a -> a
checkSlice function start count size x =
  if start >= 0 && count >= 0 && count <= size - start then x else badSlice function start count size
{-# INLINE checkSlice #-}

checkLength :: String -> Int -> a -> a
checkLength function size x = if size >= 0 then x else badLength function "negative length " size
{-# INLINE checkLength #-}

check :: String -> String -> Bool -> a -> a
check function complaint holds x = if holds then x else failure function complaint
{-# INLINE check #-}

-- | The bytes for so many elements of the given size.
bytesFor :: Int -> Int -> Int
bytesFor elementSize count
  | count < 0 || count > maxBound `quot` max 1 elementSize = badLength "new" "length too large: " count
  | otherwise = count * elementSize
{-# INLINE bytesFor #-}

badIndex :: String -> Int -> Int -> a
badIndex function !i !size = failure function ("index out of bounds " ++ show (i, size))
{-# NOINLINE badIndex #-}

badSlice :: String -> Int -> Int -> Int -> a
badSlice function !start !count !size = failure function ("invalid slice " ++ show (start, count, size))
{-# NOINLINE badSlice #-}

badLength :: String -> String -> Int -> a
badLength function complaint !size = failure function (complaint ++ show size)
{-# NOINLINE badLength #-}

failure :: String -> String -> a
failure function complaint = errorWithoutStackTrace ("Data.Vector (" ++ function ++ "): " ++ complaint)
{-# NOINLINE failure #-}
