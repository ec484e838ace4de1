{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, DataKinds, GADTs, PolyKinds, RankNTypes, ScopedTypeVariables #-}
{-# LANGUAGE TypeApplications, TypeFamilyDependencies, TypeOperators, UndecidableInstances #-}
import Data.Kind
import Data.Type.Equality

data N = Z | S N

data Singleton (n :: N) where
  SZ :: Singleton 'Z
  SS :: Singleton n -> Singleton ('S n)

type family (a :: N) + (b :: N) :: N where
  'Z + b = b
  'S a + b = 'S (a + b)

rightUnit :: Singleton n -> n + 'Z :~: n
rightUnit SZ = Refl
rightUnit (SS n) = case rightUnit n of Refl -> Refl

shift :: forall b a. Singleton a -> a + 'S b :~: 'S (a + b)
shift SZ = Refl
shift (SS a) = gcastWith (shift @b a) Refl

commute :: Singleton a -> Singleton b -> a + b :~: b + a
commute SZ b = sym (rightUnit b)
commute (SS (a :: Singleton p)) b = case (commute a b, shift @p b) of (Refl, Refl) -> Refl

type family All (c :: k -> Constraint) (ts :: [k]) :: Constraint where
  All _ '[] = ()
  All c (t ': ts) = (c t, All c ts)

infixr 5 :>
data List ts where
  Nil :: List '[]
  (:>) :: t -> List ts -> List (t ': ts)

each :: forall c ts r. All c ts => (forall t. c t => t -> r) -> List ts -> [r]
each _ Nil = []
each f (x :> rest) = f x : each @c f rest

-- The equations agree where they overlap, so a later one applies before an earlier one is ruled out.
type family And a b where
  And 'True b = b
  And a 'True = a

unit :: p (And a 'True) -> p a
unit = id

type family Wrapped a = r | r -> a where
  Wrapped Int = [Int]
  Wrapped Bool = Maybe Bool

class Unwrap a where describe :: Wrapped a -> String
instance Unwrap Int where describe = show . sum
instance Unwrap Bool where describe = maybe "none" show

main :: IO ()
main = do
  print (commute (SS SZ) (SS (SS SZ)))
  print (each @Show show ('x' :> True :> [()] :> Nil))
  putStrLn (describe (Just True) ++ describe [1, 2 :: Int])
