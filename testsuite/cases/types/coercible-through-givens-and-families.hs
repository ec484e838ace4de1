{-# LANGUAGE FlexibleContexts, RoleAnnotations, TypeFamilies #-}
import Data.Coerce
import Data.Functor.Identity
import Data.Monoid

newtype Age = Age Int deriving Show
newtype Tagged t a = Tagged a deriving Show

data family Box a
newtype instance Box [a] = Box a

there :: (Coercible a b, Coercible c b) => b -> [a] -> [c]
there _ = coerce

main :: IO ()
main = do
  print (there (Age 0) [Sum (1 :: Int)] :: [Identity Int])
  print (coerce (Tagged 'x' :: Tagged Int Char) :: Tagged Bool Char)
  print (coerce (Box (4 :: Int)) :: Age)
