{-# LANGUAGE Haskell98 #-}
-- `n + k` patterns and contexts on data types; `forall`, `family` and `foreign` are ordinary names.
module Main (main) where

data Eq a => Set a = Set [a] deriving Show

factorial :: Integer -> Integer
factorial 0 = 1
factorial (n + 1) = (n + 1) * factorial n

main :: IO ()
main = do
  let forall = 1; family = 2; foreign = 3
  print (factorial 5, Set [forall, family, foreign])
