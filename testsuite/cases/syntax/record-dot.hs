-- ghc: skip, OverloadedRecordDot came with GHC 9.2
{-# LANGUAGE DuplicateRecordFields, LambdaCase, NoFieldSelectors, OverloadedRecordDot #-}
module Main (main) where

data Point = Point { x :: Int, y :: Int }
data Label = Label { at :: Point, x :: String }

x :: Bool
x = True

main :: IO ()
main = do
  let label = Label { at = Point { x = 1, y = 2 }, x = "origin" }
  print (label.at.x + label.at.y, label.x, x)
  print (map (.at.y) [label], (succ . abs) label.at.x)
  print ((\cases { 0 _ -> "first"; _ 0 -> "second"; _ _ -> "neither" }) (1 :: Int) (0 :: Int))
