-- Corners of showing and reading numbers, and of the lexer.
import Data.Complex
import Data.Fixed
import Data.Ratio
import Numeric
import Text.Read

main :: IO ()
main = do
  let samples = [0, -0, 0.5, 1.5, 2.5, 0.25, 0.005, 0.05, 1.005, 9.995, 99.5, 1534, 1e7, 1e21, 1.5e-5, -1 / 0] :: [Double]
  sequence_
    [ putStrLn (unwords [format places x "" | x <- samples])
    | format <- [showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt]
    , places <- [Nothing, Just (-1), Just 0, Just 1, Just 2]
    ]
  putStrLn (unwords [showHFloat x "" | x <- 5e-324 : 212.21 : samples])
  print [floatToDigits base x | base <- [2, 7, 16], x <- [0.1, 1, 1234.5, 1e-40 :: Float]]
  print (map fromRational [1 % 3, 2 ^ 53 + 1, 2 ^ 53 + 3, 1 % 2 ^ 1075, 3 % 2 ^ 1075, 2 ^ 1024, -1 % 10 ^ 30] :: [Double])
  print (map read ["0.1", "-0.0", "123456789.123456789", "9007199254740993", "1e-400", "0.000000000000000000001"] :: [Double])
  print (map readMaybe ["007", "-9223372036854775808", "99999999999999999999", "1 ", "-", "--1", "1_0"] :: [Maybe Int])
  print (readsPrec 11 "-1" :: [(Int, String)], reads "0b11" :: [(Int, String)], readMaybe "- 1.5" :: Maybe Double)
  mapM_ (print . lex) ["'\\n'x", "0x1Fg", "1e", "1.e", "1e+3", "_a b", "`a`", "..x", "\"a\\&b\\  \\c\"", "'", "A.b", "→ x"]
  print (read "\"\\SOH\\SO\\&H\\^A\\x41\\o101\\DEL\\1234\\&5\"" :: String)
  print [approxRational x tolerance | x <- [pi, -0.3, 2.5 :: Double], tolerance <- [0, 0.001, 0.6]]
  print (3.14159 :: Centi, -0.001 :: Deci, read "1.239" :: Centi, 1 / 3 :: Pico, [1, 1.5 .. 2] :: [Deci], mod' 5.5 (-2 :: Double))
  mapM_ (\f -> print [f z | z <- [0.3 :+ 0.4, (-2) :+ 1e10, 1e-9 :+ (-3e-9) :: Complex Double]])
    [sqrt, recip, signum, log, tan, tanh, asin, acos, atan, asinh, acosh, atanh, (** 2.5)]
