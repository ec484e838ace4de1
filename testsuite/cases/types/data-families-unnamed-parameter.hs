{-# LANGUAGE TypeFamilies #-}
import Data.Kind

class Key a where
  data Table a :: Type -> Type
  find :: a -> Table a v -> v

instance Key Bool where
  data Table Bool v = Both v v
  find key (Both no yes) = if key then yes else no

main :: IO ()
main = putStrLn (find True (Both "no" "yes"))
