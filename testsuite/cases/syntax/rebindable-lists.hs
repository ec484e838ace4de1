{-# LANGUAGE OverloadedLists, RebindableSyntax #-}
module Main (main) where

import Prelude

data Counted a = Counted Int [a] deriving (Show)

fromListN :: Int -> [a] -> Counted a
fromListN = Counted

fromList :: [a] -> Counted a
fromList items = Counted (length items) items

toList :: Counted a -> [a]
toList (Counted _ items) = reverse items

infixl 4 <+>
(<+>) :: String -> String -> Char
x : _ <+> _ : _ = x
_ <+> other = head other

second :: Counted Char -> Char
second [x, _] = x
second _ = '?'

main :: IO ()
main = do
  print ['a', 'b']
  print ['a' .. 'd']
  print (second ['a', 'b'], second [], "p" <+> "q")
