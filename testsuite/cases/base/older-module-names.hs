{-# LANGUAGE MagicHash, UnboxedTuples #-}
module Main (main) where

import Data.Typeable (typeOf)
import GHC.IOArray
import GHC.Integer
import GHC.Integer.GMP.Internals
import GHC.Tuple (Solo (..))

main :: IO ()
main = do
  print (timesInteger (smallInteger 3#) (shiftLInteger 1 70#))
  print [case gcdExtInteger a b of (# g, s #) -> (g, s) | (a, b) <- [(240, 46), (-240, 46), (17, -5), (7, 0)]]
  print (recipModInteger 3 7, recipModInteger 2 4, powModInteger 3 (-2) 7, powModInteger (-2) 101 1000)
  cells <- newIOArray ('a', 'c') 0
  writeIOArray cells 'b' (5 :: Int)
  mapM (readIOArray cells) "abc" >>= print
  print (case Solo 'x' of Solo x -> x)
  print (typeOf (Just 'x', not, ()))
