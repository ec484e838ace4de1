{-# LANGUAGE TypeFamilies, DefaultSignatures, DeriveAnyClass, DerivingVia, UndecidableInstances #-}
import Data.Data
import Data.Monoid
import GHC.Generics

data Shape a = Dot | Circle {radius :: !Double} | a :& [a] | Many [Maybe a] Int a
  deriving stock (Show, Eq, Generic, Generic1, Data)

class Container c where
  type Element c
  first :: c -> Element c

instance Container [a] where
  type Element [a] = a
  first = head

newtype Stack a = Stack [a] deriving newtype Container

class Described a where
  describe :: a -> String
  default describe :: Show a => a -> String
  describe = ("a " ++) . show

data Box a = Box a deriving stock Show deriving anyclass Described
newtype Score = Score Int deriving stock Show deriving (Semigroup, Monoid) via Sum Int

data family Table k v
data instance Table Bool v = Both v v deriving (Show, Functor, Generic)

main :: IO ()
main = do
  let shapes = [Dot, Circle 1, 'a' :& "b", Many [Just 'c'] 2 'd']
  mapM_ (\shape -> print (from shape :: Rep (Shape Char) ())) shapes
  print (map (to . from) shapes == shapes, map (to1 . from1) shapes == shapes)
  print (datatypeName (from Dot), moduleName (from Dot), datatypeName (from (Both 'a' 'b')))
  print (map toConstr shapes, dataTypeOf (head shapes), map (constrFields . toConstr) shapes, map (length . gmapQ (const ())) shapes)
  print (fromConstr (toConstr (head shapes)) :: Shape Char)
  print (first (Stack "xy"), describe (Box 1), mconcat [Score 1, Score 2], fmap succ (Both 1 2))
