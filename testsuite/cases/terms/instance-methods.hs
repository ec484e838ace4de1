-- exit: 1
-- stderr: No instance nor default method for class operation colour
{-# LANGUAGE AllowAmbiguousTypes, DefaultSignatures, InstanceSigs, ScopedTypeVariables, TypeApplications #-}
module Main where

class Thing a where
  kind :: String
  kind = "thing"
  describe :: a -> String
  default describe :: Show a => a -> String
  describe x = kind @a ++ " " ++ show x
  keep :: Ord b => a -> b -> b -> b
  colour :: a -> String

instance Thing Bool where
  keep :: x -> b -> c -> b
  keep _ b _ = b

instance Thing a => Thing [a] where
  kind = "list of " ++ kind @a
  describe = unwords . map describe
  keep _ = max
  {-# SPECIALISE instance Thing [Bool] #-}

square :: Num a => a -> a
square x = x * x
{-# SPECIALISE square :: Int -> Int #-}

main :: IO ()
main = do
  print (kind @[Bool], describe [True], keep True 'a' 'b', keep [True] 'a' 'b', square 3)
  putStrLn (colour True)
