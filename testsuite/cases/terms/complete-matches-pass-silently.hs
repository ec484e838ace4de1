-- flags: -Werror=incomplete-patterns -Werror=overlapping-patterns -Werror=incomplete-uni-patterns
{-# LANGUAGE DataKinds, EmptyCase, GADTs, KindSignatures, PatternSynonyms, ViewPatterns #-}
module Main where

data Nat = Z | S Nat
data Never

data Vec (n :: Nat) a where
  Nil :: Vec 'Z a
  Cons :: a -> Vec n a -> Vec ('S n) a

first :: Vec ('S n) a -> a
first (Cons x _) = x

pairs :: Vec n a -> Vec n b -> [(a, b)]
pairs Nil Nil = []
pairs (Cons x xs) (Cons y ys) = (x, y) : pairs xs ys

absurd :: Never -> a
absurd never = case never of {}

pattern Off, On :: Bool
pattern Off = False
pattern On = True
{-# COMPLETE Off, On #-}

level :: Bool -> String -> Int
level Off "" = 0
level Off (_ : _) = 1
level On (length -> n) | n > 1 = 2 | (m, _) <- (n, n), otherwise = m

main :: IO ()
main = print (first one, pairs one one, (\(a, ()) -> a) (level On "x", ()))
  where one = Cons 'a' Nil
