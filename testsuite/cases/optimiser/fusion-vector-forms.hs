-- Indexed, stepped and pushed streams all fuse, in any mixture and into any consumer.
-- args: 300000
-- max-alloc: 200000
import Control.Monad
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U
import System.Environment (getArgs)

main :: IO ()
main = do
  [n] <- map read <$> getArgs :: IO [Int]
  print (U.sum (U.zipWith (-) (U.filter even (U.enumFromN 1 n)) (U.filter odd (U.enumFromTo 5 n))))
  print (U.maximum (U.postscanl' (+) 0 (U.map (\x -> x `mod` 7 - 3) (U.enumFromN (0 :: Int) n))))
  print (U.sum (U.map succ (U.enumFromN 1 n U.++ U.replicate n (2 :: Int))))
  print (U.maxIndex (U.imap (\i x -> (i * x) `rem` 1009) (U.reverse (U.enumFromN 1 n))))
  print (U.length (U.takeWhile (< n) (U.unfoldr (\k -> if k > 2 * n then Nothing else Just (k, k + 3)) 0)))
  print (U.sum (U.map sqrt (U.enumFromStepN 0 (0.5 :: Double) n)))
  print (V.sum (V.take n (V.concatMap (\i -> V.filter odd (V.enumFromTo 1 i)) (V.enumFromN 1 2000))) :: Int)
  print (U.foldl' (\total (a, b) -> total + a * b) 0 (U.zip (U.enumFromN 1 n) (U.iterateN n (\x -> x * 5 `rem` 101) 1)) :: Int)
  print (U.sum (U.fromList [x * x | x <- [1 .. n], x `mod` 3 == 0]))
  U.forM_ (U.filter odd (U.enumFromN (1 :: Int) n)) (\x -> when (x == 77777) (print x))
