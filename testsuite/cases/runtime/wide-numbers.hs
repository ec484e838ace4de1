-- Numbers on both sides of the largest immediate keep their values in boxes, fields, thunks and collections.
import Data.Int
import Data.IORef
import Data.Word
import System.Mem (performMajorGC)

{-# NOINLINE around #-}
around :: Num a => a -> [a]
around edge = [edge + step | step <- [-2, -1, 0, 1, 2]]

edges :: Num a => [a]
edges = concatMap around [0, 2 ^ (62 :: Int), negate (2 ^ (62 :: Int)), 2 ^ (63 :: Int)]

survive :: (Show a, Integral a) => [a] -> IO ()
survive numbers = do
  refs <- mapM (newIORef $!) numbers
  performMajorGC
  mapM_ (`modifyIORef'` (+ 1)) refs
  performMajorGC
  after <- mapM readIORef refs
  print (after, sum (map toInteger after), zipWith (==) numbers (drop 1 (cycle after)))

main :: IO ()
main = do
  survive (edges :: [Int])
  survive (edges :: [Word])
  survive (edges :: [Int64])
  survive (edges :: [Word64])
  survive (edges :: [Integer])
  survive (around 127 :: [Int8])
  survive (around 0 :: [Word32])
  print (around (-0.5) :: [Float], map (/ 0) (around 0) :: [Float])
