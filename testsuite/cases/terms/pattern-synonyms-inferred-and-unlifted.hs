{-# LANGUAGE GADTs, MagicHash, PatternSynonyms, ScopedTypeVariables, ViewPatterns #-}
module Main where

import GHC.Exts

data Term a where
  Number :: Int -> Term Int
  Shown :: Show b => b -> Term String

pattern Zero = Number 0
pattern Any x = Shown x
pattern Two = 2

pattern One# :: Int#
pattern One# = 1#

pattern Boxed :: Int# -> Int
pattern Boxed n = I# n

pattern Parsed :: forall a. Read a => a -> String
pattern Parsed x <- ((reads :: ReadS a) -> [(x, "")])

eval :: Term a -> a
eval Zero = -1
eval (Number n) = n
eval (Any x) = show x

main :: IO ()
main = do
  print (eval Zero, eval (Number 2), eval (Any 'a'), [() | Two <- [1, 2.0, 2 :: Double]])
  print (case 1 of { Boxed One# -> Boxed (One# +# One#); _ -> 0 })
  print [n :: Int | Parsed n <- ["1", "x", "3"]]
