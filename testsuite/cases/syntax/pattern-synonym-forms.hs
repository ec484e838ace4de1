{-# LANGUAGE PatternSynonyms, RecordWildCards, ViewPatterns #-}
module Main (main) where

infixr 5 :>

pattern (:>) :: a -> [a] -> [a]
pattern x :> xs = x : xs

pattern Point :: Int -> Int -> (Int, Int)
pattern Point {across, down} = (across, down)

pattern Last :: a -> [a]
pattern Last x <- (reverse -> x :> _) where
  Last x = [x]

pattern MinusOne :: Int
pattern MinusOne = -1

main :: IO ()
main = do
  print [x + y | x :> y :> _ <- [1 :> 2 :> [], [MinusOne]]]
  print (across (3, 4), (1, 2) { down = 9 }, let Point{..} = (5, 6) in across * down)
  print [x | Last x <- ["abc", Last 'z', ""]]
