-- A polymorphic function that is given numbers and other values must not keep the shape analysis going for ever.
import System.Environment

{-# NOINLINE walk #-}
walk :: Int -> a -> (a -> Int) -> Int
walk n x finish
  | n <= 0 = finish x
  | n == 1 = walk (n - 1) (2.5 :: Double) round + finish x
  | n == 2 = walk (n - 1) (Just n) length + finish x
  | otherwise = walk (n - 1) (7 :: Int) negate + finish x

main :: IO ()
main = do
  n <- length <$> getArgs
  print (walk (n + 4) 'x' fromEnum)
