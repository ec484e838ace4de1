-- | Filling an array from a list of known length.
module Data.Primitive.Internal.List (writeExactly) where

import Control.Monad (foldM, when)
import Control.Monad.ST (ST)

-- | Writes each element at its position, and fails in the name of the given type unless there are so many.
writeExactly :: String -> Int -> (Int -> a -> ST s ()) -> [a] -> ST s ()
writeExactly typeName size write xs = do
  count <- foldM step 0 xs
  when (count < size) (wrongLength typeName "less")
  where
    step !i x = if i < size then (i + 1) <$ write i x else wrongLength typeName "greater"
{-# INLINE writeExactly #-}

wrongLength :: String -> String -> a
wrongLength typeName relation =
  errorWithoutStackTrace ("Data.Primitive." ++ typeName ++ ".fromListN: list length "
    ++ relation ++ " than specified size")
{-# NOINLINE wrongLength #-}
