-- max-rss-mb: 64
-- ghc: misses the bound
-- Each call makes its own list and consumes it in constant space. Full laziness must leave it there.
import Control.Monad (forM_)
import Data.List (unfoldr)

{-# NOINLINE multiples #-}
multiples :: Int -> [Int] -> Int
multiples k = length . filter ((== 0) . (`mod` k))

upTo :: Int -> Int -> [Int]
upTo from to = if from > to then [] else from : upTo (from + 1) to

surveys :: [Int -> Int]
surveys =
  [ \k -> multiples k (map (* 3) [1, 3 .. 8000000])
  , \k -> multiples k [x * y | x <- [1 .. 2000], y <- [1 .. 2000]]
  , \k -> multiples k (filter odd [1 .. 8000000])
  , \k -> multiples k (takeWhile (< 8000000) (iterate (+ 2) 1))
  , \k -> multiples k (upTo 1 4000000)
  , \k -> multiples k (take 4000000 (cycle [1, 2, 3]))
  , \k -> multiples k (take 4000000 (unfoldr (\s -> Just (s, s + 3)) 1))
  , \k -> let from n = n : from (n + 1) in multiples k (take 4000000 (from 1))
  ]

main :: IO ()
main = forM_ surveys $ \survey -> forM_ [3, 10] (print . survey)
