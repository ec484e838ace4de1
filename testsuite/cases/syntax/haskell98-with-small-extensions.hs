-- The small extensions that Haskell 2010 and GHC2021 switch on, asked for one by one.
{-# LANGUAGE Haskell98, Trustworthy, EmptyDataDecls, EmptyDataDeriving, PatternGuards, DoAndIfThenElse #-}
{-# LANGUAGE ConstrainedClassMethods, NullaryTypeClasses, TypeSynonymInstances, DatatypeContexts, RelaxedPolyRec #-}
{-# LANGUAGE NondecreasingIndentation, TraditionalRecordSyntax, ImplicitPrelude, MonomorphismRestriction #-}
data Never deriving (Eq, Show)

data Ord a => Sorted a = Sorted {items :: [a]}

class Container a where
  holds :: Eq a => a -> [a] -> Bool

type Count = Int

instance Container Count where
  holds = elem

class Configured where
  limit :: Int

instance Configured where
  limit = 3

firstOver :: [(String, Int)] -> String -> Int
firstOver table key
  | Just n <- lookup key table, n > limit = n
  | otherwise = 0

main :: IO ()
main = do
  if holds limit (items (Sorted [1, 3]))
  then print ([] :: [Never])
  else putStrLn "missing"
  do
  print (firstOver [("a", 5)] "a")
