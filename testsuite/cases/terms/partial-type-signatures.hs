{-# LANGUAGE PartialTypeSignatures, NoMonomorphismRestriction #-}
module Main where

double :: _ => a -> a
double x = x + x

label :: Show a => a -> _
label x = "<" ++ show x ++ ">"

plus = (+)
(small, large) = (1, 1000)

main :: IO ()
main = do
  print (double (2 :: Int), double 1.5, label True, (fromIntegral :: _ -> Double) (length "ab"))
  print (plus 1 (2 :: Int), plus 0.5 (small :: Double), large :: Int)
