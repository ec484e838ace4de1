-- args: 10000000 100 1000000
-- Stresses drawing numbers from the standard generator, at each size that follows the total number of elements.
module Main (main) where

import Data.List
import System.Environment (getArgs)
import System.Random

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum (take size (randomRs (1, 6) generator))
  , round (sum (take size (randoms generator)) :: Double)
  , length (filter id (take size (unfoldr (Just . uniform) (snd (split generator)))))
  ]
  where
    generator = mkStdGen seed

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
