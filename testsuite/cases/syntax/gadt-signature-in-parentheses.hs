{-# LANGUAGE GADTs #-}
module Main (main) where

data Pair where
  Pair :: (Int -> (Char -> Pair))
  deriving Show

main :: IO ()
main = print (Pair 1 'c')
