{-# LANGUAGE QuantifiedConstraints, RankNTypes, ScopedTypeVariables, UndecidableInstances #-}
import Data.Coerce

newtype Age = Age Int deriving Show

ages :: (forall a b. Coercible a b => Coercible (f a) (f b)) => f Int -> f Age
ages = coerce

joined :: (forall a. Monoid (f a)) => f Int -> f Int -> f Int
joined x y = x <> y <> mempty

class (forall a. Show a => Show (f a)) => Printable f
instance Printable Maybe

nested :: Printable f => f (f Bool) -> String
nested = show

main :: IO ()
main = print (ages [1, 2], joined [1] [2], nested (Just (Just True)))
