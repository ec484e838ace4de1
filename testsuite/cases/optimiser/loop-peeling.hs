-- A loop that takes apart values from outside it does so only if, and when, its first trip does.
-- max-alloc: 400000
import Control.Exception
import Data.Array.Unboxed
import Data.List (foldl')
import qualified Data.Vector.Unboxed as U

scale :: Double -> U.Vector Double -> Double
scale factor = U.sum . U.map (* factor)
{-# NOINLINE scale #-}

diagonal :: UArray (Int, Int) Int -> Int -> Int
diagonal grid count = foldl' (\total i -> total + grid ! (i `mod` 8, i `div` 2 `mod` 8)) 0 [-count .. count - 1]
{-# NOINLINE diagonal #-}

pick :: Either Int Int -> Int -> Int
pick choice count = foldl' (\total i -> if even i then total + i else either (total +) (total -) choice) 0 [1 .. count]
{-# NOINLINE pick #-}

main :: IO ()
main = do
  print (scale undefined U.empty, scale 0.5 (U.enumFromN 1 1000))
  print (diagonal undefined 0, diagonal (listArray ((0, 0), (7, 7)) [1 ..]) 1000000)
  print (pick undefined 0, pick (Left 3) 1000000, pick (Right 3) 1000000)
  outcome <- try (evaluate (diagonal (listArray ((0, 0), (5, 7)) [1 ..]) 8))
  putStrLn (either (\(ErrorCall _) -> "out of range") show outcome)
