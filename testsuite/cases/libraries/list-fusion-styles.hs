-- Pipelines in many styles become loops that allocate nothing.
-- args: 1000000
-- max-alloc: 300000
-- ghc: misses the bound
import Control.Monad
import Data.Char
import Data.List
import Data.Maybe
import Data.Word
import System.Environment

main :: IO ()
main = do
  [n] <- map read <$> getArgs :: IO [Int]
  print (sum [1, 3 .. n], sum [n, n - 2 .. 1], product (replicate n (1 :: Int)), last [2 .. n])
  print (maximum [x * x `mod` 1001 | x <- [3 .. n]], minimum (map negate [4 .. n]))
  print (sum (concatMap (\x -> [x .. x + 2]) [5 .. n]), length ([6 .. n] ++ [7 .. n]))
  print (sum (mapMaybe (\x -> if even x then Just (x + 1) else Nothing) [8 .. n]), find (> n - 1) [9 ..])
  print (sum (unfoldr (\x -> if x > n then Nothing else Just (x, x + 2)) 0), elem n (scanl' (+) 0 [10 .. n]))
  print (sum [i * x | (i, x) <- zip [0 ..] [y | y <- [11 .. n], odd y]], sum (zipWith (-) [12 .. n] (iterate (+ 2) 0)))
  print (sum (zipWith3 (\a b c -> a + b + c) [13 .. n] (repeat 1) [0, 5 ..]), findIndex (== n) [14 ..])
  print (sum [fromIntegral x / 2 | x <- [15 .. n]] :: Double, foldl' (+) 0 [1 .. fromIntegral n :: Word32])
  print (sum [1 .. toInteger n], length [c | _ <- [16 .. n `div` 26], c <- ['a' .. 'z'], c `elem` "aeiou", isLower c])
  print (sum [minimum [x, n - x, 50] | x <- [17 .. n]], and (zipWith (<) [18 .. n] [19 ..]))
  zipWithM_ (\i x -> when (i + x == 0) (print i)) [20 .. n] (map (* 2) [1 ..])
  foldM (\total x -> return $! total + x) 0 (takeWhile (< n) (map (* 3) [21 ..])) >>= print
