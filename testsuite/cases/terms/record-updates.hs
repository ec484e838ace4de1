{-# LANGUAGE DuplicateRecordFields, ExistentialQuantification #-}
module Main where

data Shape a b = Circle {tag :: a, size :: b} | Square {size :: b, tag :: a} | Dot deriving Show
data Phantom p = Phantom {payload :: Int} deriving Show
data Hidden = forall s. Show s => Hidden {secret :: s, label :: String}
data Cat = Cat {age :: Int} deriving Show
data Dog = Dog {age :: Int} deriving Show

retag :: Phantom a -> Phantom b
retag p = p {payload = 1}

main :: IO ()
main = do
  print [shape {tag = "new"} | shape <- [Circle 'c' (), Square () 's']]
  print (retag (Phantom 0) :: Phantom ())
  case (Hidden 'x' "old") {label = "new"} of Hidden s l -> print (show s, l)
  print ((Cat 1) {age = 2} :: Cat, (Dog 1 :: Dog) {age = 3}, age (Cat 4 :: Cat), (age :: Dog -> Int) (Dog 5))
