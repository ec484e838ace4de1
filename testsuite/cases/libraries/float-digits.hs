-- `show` of a Double or Float has the digits of the exact algorithm, whose bounds exclude the midpoints.
import Data.Bits
import Data.Word
import GHC.Float
import Numeric

randoms :: [Word64]
randoms = map (\x -> x `xor` shiftR x 29) (iterate (\x -> x * 6364136223846793005 + 1442695040888963407) 1)

exactDigits :: RealFloat a => a -> ([Int], Int)
exactDigits x = (generate (value / unit) (below / unit) (above / unit), point)
  where
    (mantissa, power) = decodeFloat x
    least = fst (floatRange x) - floatDigits x
    value = toRational x
    above = 2 ^^ max power least / 2
    below = if mantissa == 2 ^ (floatDigits x - 1) && power > least then above / 2 else above
    point = until (\k -> value + above <= 10 ^^ k) (+ 1) (floor (logBase 10 (realToFrac x :: Double)) - 1)
    unit = 10 ^^ point
    generate rest low high = case (left < 10 * low, left + 10 * high > 1) of
      (False, False) -> digit : generate left (10 * low) (10 * high)
      (True, True) -> [if 2 * left < 1 then digit else digit + 1]
      (down, _) -> [if down then digit else digit + 1]
      where
        (digit, left) = properFraction (10 * rest)

check :: (RealFloat a, Show a, Read a) => [a] -> IO ()
check numbers = print (length finite, take 5 [x | x <- finite, floatToDigits 10 x /= exactDigits x || read (show x) /= x])
  where
    finite = [abs x | x <- numbers, x /= 0, not (isNaN x || isInfinite x)]

-- Large whole numbers have short midpoints, and numbers with few fraction bits have ties.
corners :: RealFloat a => a -> [a]
corners x =
  [ encodeFloat (2 ^ (floatDigits x - 1) + toInteger (shiftR r (65 - floatDigits x))) power
  | power <- [-4 .. 12], r <- take 60 (drop (60 * (power + 4)) randoms) ]
    ++ [fromInteger digit * 10 ^^ power | power <- [7 .. 30 :: Int], digit <- [1 .. 9]] ++ [2 ^^ power | power <- [-60 .. 90 :: Int]]

main :: IO ()
main = do
  check (map castWord64ToDouble (take 200 randoms) ++ corners 0)
  check (map (castWord32ToFloat . fromIntegral) (take 500 randoms) ++ corners 0)
  print (1e23 :: Double, 5e-324 :: Double, 2 ^ 50 + 0.25 :: Double, 33554448 :: Float)
