{-# LANGUAGE RecursiveDo #-}
-- An `mdo` ties only the shortest knots, so a strict use after a knot does not loop.
module Main (main) where

main :: IO ()
main = do
  result <- mdo
    evens <- return (0 : map (+ 1) odds)
    odds <- return (map (+ 1) evens)
    print (take 3 odds :: [Int])
    let count = length (take 4 evens)
    ones <- return (count : ones)
    inner <- mdo { a <- return ('a' : b); b <- return ('b' : a); return (take 3 a) }
    return (take 2 ones, inner)
  print result
  rec let first = 1 : second
      second <- return (2 : first)
  print (take 5 first :: [Int])
