-- Common operations of vector, on many small vectors and then on a few large ones.
import Control.Monad
import Data.List (foldl')
import qualified Data.Vector as V
import qualified Data.Vector.Storable as S
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M

unboxed :: Int -> Int -> Int
unboxed size seed = U.sum evens + U.maximum sums + U.length odds + U.sum (U.backpermute counts keys) + U.last shifted + best
  where
    values = U.iterateN size (\x -> (x * 1103515245 + 12345) `mod` 2147483648) seed
    keys = U.map (`rem` size) values
    counts = U.accumulate (+) (U.replicate size 0) (U.zip keys values)
    (evens, odds) = U.partition even (U.reverse values U.++ keys)
    sums = U.scanl' (+) 0 (U.filter (> 1000) (U.fromList (U.toList counts)))
    shifted = U.modify (\m -> forM_ [1 .. size - 1] (\i -> M.read m (i - 1) >>= \x -> M.modify m (+ x) i)) keys
    best = U.maxIndex (U.zipWith3 (\a b c -> a - b + c) values keys counts)

boxed :: Int -> Int -> Int
boxed size seed = V.foldl' (+) 0 (V.mapMaybe half table) + V.length (V.concatMap (V.replicate 2) table)
  where
    table = V.generate size (\i -> if i < 2 then seed else table V.! (i `div` 2) + i)
    half x = if even x then Just (x `div` 2) else Nothing

storable :: Int -> Int -> Int
storable size seed = truncate (S.sum (S.zipWith (*) ramp (S.postscanl' (+) 0 ramp)))
  where
    ramp = S.generate size (\i -> fromIntegral ((i + seed) `rem` 16)) :: S.Vector Double

main :: IO ()
main = forM_ [(20, 150000), (500000, 6)] $ \(size, rounds) ->
  print [foldl' (\total seed -> total + task size seed) 0 [1 .. rounds] | task <- [unboxed, boxed, storable]]
