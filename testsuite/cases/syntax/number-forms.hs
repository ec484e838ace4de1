{-# LANGUAGE BinaryLiterals, HexFloatLiterals, MagicHash, NegativeLiterals, NumDecimals, NumericUnderscores #-}
module Main (main) where

import Data.Int (Int8)
import GHC.Exts

main :: IO ()
main = do
  print (0b1010_1010, 0x_ff, 0o17, 1_000_000 :: Int)
  print (0x1.8p1, 0xAp-2, 1_0.2_5e+0_1 :: Double)
  print (abs -5, -7 `mod` 3, -128 :: Int8, let n = 3 in n-1)
  print (isNegativeZero (-0.0 :: Double), 1.5e3 :: Int)
  print (I# -3#, W# 0xffffffffffffffff##, D# -2.5##, F# 0.5#, C# 'c'#)
