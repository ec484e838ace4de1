-- max-rss-mb: 64
-- ghc: skip, it has no Data.Dup
-- The original is needed in the end, which is no reason to evaluate it before it is copied. Nor does a copy
-- that another function makes become a constant.
import Data.Dup
import Data.List (foldl')
import System.Environment

{-# NOINLINE upTo #-}
upTo :: Int -> Int -> [Int]
upTo from to = if from > to then [] else from : upTo (from + 1) to

{-# NOINLINE total #-}
total :: [Int] -> Int
total = foldl' (+) 0

{-# NOINLINE mean #-}
mean :: [Int] -> Int
mean xs = case total (dup xs) of sum' -> sum' `seq` sum' `div` length xs

{-# NOINLINE copyTotal #-}
copyTotal :: [Int] -> Int
copyTotal xs = total (dup xs)

{-# NOINLINE throughHelper #-}
throughHelper :: Int -> Int
throughHelper n = let xs = upTo 1 n in if copyTotal xs > 0 then length xs else total xs

{-# NOINLINE headAfterLoop #-}
headAfterLoop :: Int -> Int
headAfterLoop n = go (2 :: Int) 0 + head xs
  where
    xs = upTo 1 n
    go 0 sum' = sum'
    go rounds sum' = go (rounds - 1) (sum' + total (dup xs))

{-# NOINLINE fresh #-}
fresh :: a -> a
fresh x = dup x

naturals :: [Int]
naturals = upTo 1 maxBound

{-# NOINLINE prefix #-}
prefix :: Int -> Int
prefix n = total (take n (fresh naturals))

main :: IO ()
main = do
  n <- (+ 3000000) . length <$> getArgs
  print (mean (upTo 1 n))
  print (throughHelper n)
  print (headAfterLoop n)
  print (prefix n)
  print (prefix (n + 1))
