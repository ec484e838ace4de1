-- A fractional literal of many digits costs nothing once its function is specialised, and stays exact elsewhere.
-- args: 1000000
-- max-alloc: 200000
import System.Environment

energy :: Fractional a => a -> a
energy x = x * 6.62607015e-34 + 0.99999999999999995e-30

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  print (sum (map (energy . fromIntegral) [1 .. n :: Int]) > (3.3e-22 :: Double))
  print (energy 0 :: Double, energy 0 :: Float, energy 0 :: Rational)
