-- Integer operations obey their laws on both sides of every boundary between small and big numbers.
import Data.Bits
import Data.List
import Data.Word

samples :: [Integer]
samples = nub [sign * (2 ^ power + offset) | power <- [0, 31, 62, 63, 64, 128, 200 :: Int], offset <- [-1, 0, 1, 12345], sign <- [1, -1]]

laws :: Integer -> Integer -> [(String, Bool)]
laws a b =
  [ ("add", a + b - b == a && a - b == negate (b - a))
  , ("multiply", a * (b + 1) == a * b + a)
  , ("order", compare a b == compare (signum (a - b)) 0 && (a < b) == (b > a))
  , ("bits", (a .&. b) + (a .|. b) == a + b && xor a b == (a .|. b) - (a .&. b) && complement a == -a - 1)
  , ("shift", shiftL a n == a * 2 ^ n && shiftR a n == a `div` 2 ^ n && testBit a n == odd (shiftR a n))
  , ("gcd", g >= 0 && (g == 0 || a `rem` g == 0 && b `rem` g == 0 && gcd (a `quot` g) (b `quot` g) == 1))
  , ("text", read (show (a * b)) == a * b)
  , ("word", toInteger (fromInteger a :: Word64) == a `mod` 2 ^ (64 :: Int))
  ]
    ++ [ law | b /= 0, let (q, r) = quotRem a b, let (d, m) = divMod a b, law <-
         [ ("quotRem", q * b + r == a && abs r < abs b && r * a >= 0 && (q, r) == (quot a b, rem a b))
         , ("divMod", d * b + m == a && abs m < abs b && m * b >= 0 && (d, m) == (div a b, mod a b)) ] ]
  where
    n = fromInteger (b `mod` 211) :: Int
    g = gcd a b

main :: IO ()
main = do
  print [(name, a, b) | a <- samples, b <- samples, (name, False) <- laws a b]
  print (length samples, sum (map popCount samples), sum [gcd a b | a <- samples, b <- samples])
  print (map fromInteger [2 ^ 64 - 1, -2 ^ 100 - 1, 2 ^ 1024] :: [Double])
