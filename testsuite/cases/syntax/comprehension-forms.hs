{-# LANGUAGE MonadComprehensions, ParallelListComp, TupleSections #-}
module Main (main) where

main :: IO ()
main = do
  print [(a, b, c) | a <- "xyz", a /= 'y' | n <- [1 :: Int ..], let b = n * n | c <- [True, False, True]]
  print [a + b | a <- Just 1, b <- Just (2 :: Int), a < b]
  print [a | Left a <- Just (Right 'r' :: Either Int Char)]
  print [(a, b) | a <- Just 'a' | b <- Just 'b']
  print ((, 'm', ) 'l' 'r')
