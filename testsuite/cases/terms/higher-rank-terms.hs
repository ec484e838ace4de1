{-# LANGUAGE RankNTypes, ScopedTypeVariables, TypeApplications #-}
module Main where

import Control.Monad.ST
import Data.STRef

data Tools = Tools {swapper :: forall a. (a, a) -> (a, a), name :: String} | Spare {name :: String, swapper :: forall a. (a, a) -> (a, a)}
newtype Boxed = Boxed (forall a. Maybe a)

late :: Int -> forall a. Show a => a -> String
late 0 _ = "none"
late n x = show n ++ show x

both (f :: forall a. a -> a) = (f 'c', f True)

alias = both

isEmpty :: Boxed -> Bool
isEmpty (Boxed Nothing) = True
isEmpty _ = False

mono :: (forall a. Num a => a) -> Int
mono (n :: Int) = n

main :: IO ()
main = do
  print (late 0 'x', late 2 @Bool True, both id, alias $ \x -> x)
  print (isEmpty (Boxed Nothing), mono 4, runST $ do { r <- newSTRef 'r'; readSTRef r })
  let tools = (Tools id "plain") {swapper = \(a, b) -> (b, a)}
      renamed = tools {name = "flip"}
  print (name renamed, swapper renamed ('a', 'b'), swapper renamed (True, False))
  print (read @Int "3", (show :: forall a. Show a => a -> String) @Double 1, either @_ @Int length id (Left "ab"))
