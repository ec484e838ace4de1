-- flags: -Werror=incomplete-patterns
{-# LANGUAGE ViewPatterns #-}
module Main where

-- Applying the view once for each clause would take exponentially many steps.
turn :: Int -> Ordering
turn 0 = LT
turn n = next (n - 1)

next :: Int -> Ordering
next (turn -> LT) = EQ
next (turn -> EQ) = GT
next (turn -> GT) = LT

pick :: (a -> Bool) -> (a -> Bool) -> a -> Int
pick f _ (f -> True) = 1
pick _ f (f -> True) = 2
pick _ _ _ = 3

parse :: String -> Either Int Bool
parse (reads -> [(n, "")]) = Left n
parse (reads -> [(b, "")]) = Right b
parse _ = Left 0

main :: IO ()
main = print (turn 200, map (pick even (> 2)) [2, 3, 1 :: Int], map parse ["1", "True"])
