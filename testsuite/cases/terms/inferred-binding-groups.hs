{-# LANGUAGE BangPatterns, ScopedTypeVariables #-}
module Main where

-- Mutual recursion with dictionaries, where one binder needs fewer quantifiers than the group has.
evens n = if n == 0 then [] else n : odds (n - 1)
odds n = if n == 0 then [] else evens (n - 1)

ping x 0 = x
ping x n = if pong (n :: Int) then ping x (n - 1) else x
pong n = n > 100 || const True (ping undefined n)

(identity, constant) = (\x -> x, \x _ -> x)

first :: [a] -> a
count :: Int
(first, count) = (head, 3)

Just [low, high] = Just "az"

total = sum [1, 2, 3]

main :: IO ()
main = do
  print (evens (7 :: Int), odds (4.0 :: Double), ping 'p' 3)
  print (identity 'i', identity True, constant "k" (), first "xy", first [()], count, low, high)
  print (total + length "ab")
  let (xs, ys) = (1 : map (* 2) ys, map (+ 1) xs) :: ([Int], [Int])
      go acc [] = acc
      go acc (z : zs) = go (acc + z) zs
      !empty = []
      ~(Just never) = Nothing :: Maybe Int
      a@(b, _ : c) = ('b', "-c")
  print (take 4 xs, go 0 [1.5, 2 :: Double], go 0 [1 :: Int], 'e' : empty, True : empty, a, b, c)
  let pick | False = 'n' | Just v <- lookup 1 [(1 :: Int, w)] = v where w = 'w'
  print pick
