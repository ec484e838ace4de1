-- Ranges that touch the ends of their type stop there, fused or not, and on either side of a zip.
import Data.Int
import Data.Word
import Numeric.Natural

ends :: (Bounded a, Integral a, Show a) => a -> IO ()
ends witness = do
  let (low, high) = (minBound, maxBound `asTypeOf` witness)
      middle = high `div` 2
  print ([high - 2 ..], [high - 1 .. high], [high .. low], [low + 1, low ..], take 2 [low .. high])
  print ([low, middle ..], [high, middle .. low], [low, high ..], take 2 [middle, middle .. high], [3, 3 .. 2 + 0 * low])
  print (length [high - 3 ..], zip "abcd" [high - 1 ..], zip [high - 1 ..] "abcd", zip "ab" [low .. high])

main :: IO ()
main = do
  ends (0 :: Int) >> ends (0 :: Int8) >> ends (0 :: Int64) >> ends (0 :: Word) >> ends (0 :: Word16) >> ends (0 :: Word64)
  print ([5, 3 ..] :: [Natural], [2 ^ 63 - 2 .. 2 ^ 63] :: [Integer], take 3 [1, -1 ..] :: [Integer])
  print (['\1114110' ..], take 3 ['c', 'b' ..], [False ..], [GT, EQ ..], [() ..])
  print (zip [1 .. 0 :: Int] (undefined :: String), zip [1 .. 2 :: Int] ('a' : 'b' : undefined), zip "" [undefined :: Int ..])
