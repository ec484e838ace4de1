{-# LANGUAGE DataKinds, GADTs, PolyKinds, TypeApplications, TypeFamilies, TypeOperators, UndecidableInstances #-}
import Data.Kind
import Data.Proxy
import GHC.TypeLits

class Neutral k where type Unit :: k
instance Neutral Nat where type Unit = 1
instance Neutral Symbol where type Unit = "none"

type family Witness :: k -> Type
type instance Witness = Flag
type instance Witness = Flags

data Flag b where On :: Flag 'True
data Flags xs where
  End :: Flags '[]
  More :: Witness x -> Witness xs -> Flags (x ': xs)

count :: Witness (xs :: [Bool]) -> Int
count End = 0
count (More On rest) = 1 + count rest

main :: IO ()
main = print (natVal (Proxy @Unit), symbolVal (Proxy @(AppendSymbol Unit "!")), count (More On (More On End)))
