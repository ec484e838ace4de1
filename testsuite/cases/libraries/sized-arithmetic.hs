-- Each operation of each fixed-width type agrees with Integer, wrapped.
import Data.Bits
import Data.Int
import Data.Word

check :: forall a. (FiniteBits a, Integral a, Bounded a) => String -> a -> IO ()
check name witness = print (name, [operation | (operation, holds) <- laws, not holds])
  where
    width = finiteBitSize witness
    values = [minBound, minBound + 1, maxBound, maxBound - 1] ++ map fromInteger ([-3 .. 3] ++ take 12 (iterate (* 37) 11))
    binary f g = and [f x y == fromInteger (g (toInteger x) (toInteger y)) | x <- values, y <- values]
    dividing f g = and [f x y == fromInteger (g (toInteger x) (toInteger y)) | x <- values, y <- values, y /= 0, y /= -1]
    shifting f g = and [f x n == fromInteger (g (toInteger x) n) | x <- values, n <- [0 .. 70]]
    bits x = map (testBit x) [0 .. width - 1]
    laws =
      [ ("+", binary (+) (+)), ("-", binary (-) (-)), ("*", binary (*) (*)), ("xor", binary xor xor)
      , ("quot", dividing quot quot), ("rem", dividing rem rem), ("div", dividing div div), ("mod", dividing mod mod)
      , ("divMod", dividing (\x -> snd . divMod x) mod), ("shiftL", shifting shiftL shiftL), ("shiftR", shifting shiftR shiftR)
      , ("compare", and [compare x y == compare (toInteger x) (toInteger y) | x <- values, y <- values])
      , ("rotate", and [bits (rotateR x n) == take width (drop n (cycle (bits x))) | x <- values :: [a], n <- [0 .. 70]])
      , ("popCount", and [popCount x == length (filter id (bits x)) | x <- values])
      , ("leading", and [countLeadingZeros x == length (takeWhile not (reverse (bits x))) | x <- values])
      , ("trailing", and [countTrailingZeros x == length (takeWhile not (bits x)) | x <- values])
      ]

main :: IO ()
main = do
  check "Int" (0 :: Int) >> check "Int8" (0 :: Int8) >> check "Int16" (0 :: Int16)
  check "Int32" (0 :: Int32) >> check "Int64" (0 :: Int64)
  check "Word" (0 :: Word) >> check "Word8" (0 :: Word8) >> check "Word16" (0 :: Word16)
  check "Word32" (0 :: Word32) >> check "Word64" (0 :: Word64)
  print (byteSwap32 0x01020304, bitReverse8 3, bitReverse64 6, toIntegralSized (200 :: Int) :: Maybe Int8)
