-- | Two trivial monads, for instances of the vector classes.
module Data.Vector.Fusion.Util (Id (..), Box (..)) where

newtype Id a = Id {unId :: a} deriving (Functor)

instance Applicative Id where
  pure = Id
  Id f <*> Id x = Id (f x)

instance Monad Id where
  Id x >>= f = f x

-- | Matching the box does the work that made it, and leaves its contents unevaluated.
data Box a = Box {unBox :: a} deriving (Functor)

instance Applicative Box where
  pure = Box
  Box f <*> Box x = Box (f x)

instance Monad Box where
  Box x >>= f = f x
