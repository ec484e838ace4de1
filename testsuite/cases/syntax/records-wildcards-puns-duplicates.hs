{-# LANGUAGE DuplicateRecordFields, NamedFieldPuns, RecordWildCards #-}
-- Labels may be shared between types; wildcards bind in patterns, `let` and at the top level.
module Main (main) where

data Person = Person { name :: String, age :: Int } deriving Show
data Pet = Pet { name :: String, legs :: Int } | Fish { name :: String } deriving Show

greet :: Person -> String
greet Person{name, ..} = name ++ " is " ++ show age

adopt :: String -> Pet
adopt name = let legs = 4 in Pet{..}

main :: IO ()
main = do
  let ann = Person { name = "Ann", age = 30 }
      Pet{..} = adopt "Rex"
  putStrLn (greet ann)
  print (name, legs)
  print ann { name = "Bea", age = legs }
  print [Fish{name}, (adopt "Tom") { legs = 3 }]
