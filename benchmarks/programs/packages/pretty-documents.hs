-- args: 300000 100 20000
-- Stresses laying out nested and filled documents, at each size that follows the total number of elements.
module Main (main) where

import Data.List
import System.Environment (getArgs)
import Text.PrettyPrint

numbers :: Int -> Int -> [Int]
numbers size = take size . map (\x -> x `quot` 65536 `rem` (4 * size)) . tail . iterate' next
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656
{-# NOINLINE numbers #-}

nested :: [Int] -> Doc
nested xs = case splitAt (length xs `quot` 2) xs of
  (front@(_ : _ : _), back) -> hang (text "node") 2 (sep [parens (nested front), parens (nested back)])
  _ -> hsep (map int xs)

workload :: Int -> Int -> [Int]
workload size seed =
  map (length . render) [nested xs, fsep (punctuate comma (map int xs)), vcat [int x <+> equals | x <- xs]]
  where
    xs = numbers size seed

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
