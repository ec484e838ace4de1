-- ghc: skip, quick look came with GHC 9.2
{-# LANGUAGE ImpredicativeTypes #-}
module Main where

identities :: [forall a. a -> a]
identities = id : [\x -> x]

use :: Maybe (forall a. [a] -> [a]) -> (String, [Int])
use (Just f) = (f "ab", f [1, 2])
use Nothing = ("", [])

main :: IO ()
main = do
  print (length identities, head identities 'h', length (tail identities ++ identities))
  print (use (Just reverse), use Nothing)
