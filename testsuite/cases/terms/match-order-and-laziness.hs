{-# LANGUAGE BangPatterns, ViewPatterns, EmptyCase, LambdaCase, MultiWayIf #-}
module Main where

import Control.Exception
import Data.Int
import Data.Word
import Numeric.Natural

data Pair = Pair {left :: Bool, right :: Bool}
newtype Wrap = Wrap Bool

attempt :: Show a => a -> IO ()
attempt x = try (evaluate x) >>= putStrLn . either describe show
  where describe e = reverse (takeWhile (/= ':') (reverse (head (lines (show (e :: SomeException))))))

diagonal :: Bool -> Bool -> Bool -> Int
diagonal _ False True = 1
diagonal False True _ = 2
diagonal _ _ False = 3
diagonal _ _ True = 4

written :: Pair -> Int
written Pair {right = False, left = True} = 1
written _ = 2

numbers :: Integer -> Double -> Word8 -> Int16 -> Natural -> String
numbers 0 _ _ _ _ = "zero"
numbers (-1) 0.5 _ _ _ = "half"
numbers 100000000000000000000 (-0) _ _ _ = "large"
numbers _ _ 257 (-32769) 3 = "wrapped"
numbers _ _ _ _ _ = "other"

word :: String -> Int
word "" = 0
word ('a' : _) = 1
word "bc" = 2
word ['\0', _] = 3
word _ = 4

main :: IO ()
main = do
  attempt (diagonal undefined False True)
  attempt (diagonal (errorWithoutStackTrace "first") True False)
  attempt (written (Pair undefined True))
  attempt ((\(Wrap _) ~(_, _) -> 'l') undefined undefined)
  attempt ((\(Wrap !_) -> 'b') (errorWithoutStackTrace "banged"))
  attempt ((\ ~(f, _) (f -> y) -> y) (succ, ()) 'a')
  print [numbers 0 undefined 0 0 0, numbers (-1) 0.5 0 0 0, numbers (10 ^ 20) 0 0 0 0, numbers 2 0 1 32767 3]
  print (map word ["", "abc", "bc", "\0x", "bcd"])
  attempt ((\(Just x) -> x) (Nothing :: Maybe Int))
  attempt ((\case Just x -> x) (Nothing :: Maybe Int))
  attempt (if | False -> 'x')
  attempt (let [x, _] = "abc" in x)
  attempt (let ![] = "a" in 'x')
  attempt (let x | False = 'x' in x)
  attempt (left Pair {right = True})
  attempt (case errorWithoutStackTrace "empty" :: Bool of {} :: Int)
  print (do { Just x <- [Just 'a', Nothing]; (y, _) <- [(x, ())]; return y })
  print (0x9E3779B97F4A7C15 :: Word64, -128 :: Int8, -0 :: Double, 16777217.000000001 :: Float, 1.25 :: Rational)
