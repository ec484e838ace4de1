{-# LANGUAGE OverloadedStrings, RebindableSyntax #-}
module Main (main) where

import Prelude hiding (fromInteger, negate, (>>), (>>=))
import qualified Prelude

fromInteger :: Integer -> Int
fromInteger n = Prelude.fromInteger (n + n)

fromString :: String -> String
fromString = reverse

negate :: Int -> Int
negate = succ

ifThenElse :: Maybe a -> b -> b -> b
ifThenElse test yes no = maybe no (const yes) test

(>>) :: IO () -> IO () -> IO ()
first >> second = second Prelude.>> first

(>>=) :: a -> (a -> b) -> b
value >>= next = next value

main :: IO ()
main = do
  n <- 21
  putStrLn (if Just n then "sey" else "on")
  print (n, - 3, case n of { 21 -> 'a'; _ -> 'b' })
