-- Common operations of array and primitive, on many small arrays and then on a few large ones.
import Control.Monad
import Data.Array.ST
import Data.Array.Unboxed
import Data.List (foldl')
import qualified Data.Primitive as P

unboxed :: Int -> Int -> Int
unboxed size seed = sum (elems (amap (* 2) counts // [(0, 1)])) + length (filter snd (assocs marks))
  where
    keys = listArray (1, size) [i * seed * 7919 `rem` size | i <- [1 ..]] :: UArray Int Int
    counts = accumArray (+) 0 (0, size - 1) [(key, 1) | key <- elems keys] :: UArray Int Int
    marks = runSTUArray $ do
      seen <- newArray (0, size - 1) False
      forM_ [1 .. size] (\i -> readArray seen (keys ! i) >>= writeArray seen (keys ! i) . not)
      return seen

boxed :: Int -> Int -> Int
boxed size seed = paths ! (size `div` 4, 3)
  where
    paths = listArray limits (map cell (range limits)) :: Array (Int, Int) Int
    limits = ((0, 0), (size `div` 4, 3))
    cell (row, column)
      | row == 0 || column == 0 = seed
      | otherwise = (paths ! (row - 1, column) + paths ! (row, column - 1)) `rem` 1000003

primitive :: Int -> Int -> Int
primitive size seed = P.foldlPrimArray' (+) 0 (P.filterPrimArray even squares <> squares) + sum (fmap (+ 1) cells)
  where
    squares = P.mapPrimArray (\x -> x * x) (P.generatePrimArray size (+ seed))
    cells = P.smallArrayFromListN size (P.primArrayToList squares)

main :: IO ()
main = forM_ [(20, 150000), (500000, 6)] $ \(size, rounds) ->
  print [foldl' (\total seed -> total + task size seed) 0 [1 .. rounds] | task <- [unboxed, boxed, primitive]]
