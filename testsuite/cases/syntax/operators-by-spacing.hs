{-# LANGUAGE BangPatterns, BlockArguments, LambdaCase, MultiWayIf, TypeApplications, ViewPatterns #-}
-- `!`, `~` and `@` mean what the space around them says.
module Main (main) where

infixl 5 !, ~>

(!), (~>) :: [a] -> Int -> a
xs ! n = xs !! n
xs ~> n = reverse xs ! n

firsts :: [Int] -> (Int, Int) -> Int
firsts whole@(length -> !size) ~(a, _) = if
  | size > 2 -> whole!1
  | otherwise -> a

main :: IO ()
main = do
  print (firsts [1, 2, 3] undefined, firsts [] (7, 8), "abc" ~> 0, read @Int "5")
  mapM_ print do
    flip map [Just 'j', Nothing] \case
      Just c -> c
      Nothing -> '-'
  {-# SCC "last" #-} print
    do 1 + 2 :: Int
