{-# LANGUAGE DataKinds, FlexibleInstances, GADTs, PolyKinds, RankNTypes, ScopedTypeVariables, StandaloneDeriving #-}
{-# LANGUAGE TypeFamilyDependencies, TypeOperators, UndecidableInstances #-}
data Nat = Z | S Nat deriving Show

data family Sing (a :: k)
data instance Sing (b :: Bool) where
  SFalse :: Sing 'False
  STrue :: Sing 'True
data instance Sing (n :: Nat) where
  SZ :: Sing 'Z
  SS :: Sing n -> Sing ('S n)
data instance Sing (l :: [k]) where
  SNil :: Sing '[]
  SCons :: Sing x -> Sing xs -> Sing (x ': xs)

deriving instance Show (Sing (n :: Nat))

data Some k = forall (a :: k). Some (Sing a)

class Reflected k where
  type Value k = r | r -> k
  lower :: Sing (a :: k) -> Value k
  raise :: Value k -> Some k

instance Reflected Bool where
  type Value Bool = Bool
  lower SFalse = False
  lower STrue = True
  raise b = if b then Some STrue else Some SFalse

instance Reflected k => Reflected [k] where
  type Value [k] = [Value k]
  lower SNil = []
  lower (SCons x xs) = lower x : lower xs
  raise [] = Some SNil
  raise (x : xs) = case (raise x, raise xs) of (Some y, Some ys) -> Some (SCons y ys)

main :: IO ()
main = do
  print (SS SZ, lower (SCons STrue SNil))
  case raise [[True], [], [False, True]] of Some lists -> print (lower lists)
