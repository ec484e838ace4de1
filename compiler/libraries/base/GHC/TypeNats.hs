{-# LANGUAGE DataKinds, GADTs, MagicHash, NoStarIsType, TypeFamilies #-}

-- | Natural numbers at the level of types. The compiler solves 'KnownNat' and reduces the families.
module GHC.TypeNats
  ( Nat, KnownNat, natVal, natVal', SomeNat (..), someNatVal, sameNat
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), CmpNat, Div, Mod, Log2
  ) where

import Data.Proxy
import Data.Type.Equality
import GHC.Natural
import GHC.Prim
import Unsafe.Coerce

infix 4 <=?, <=
infixl 6 +, -
infixl 7 *, `Div`, `Mod`
infixr 8 ^

newtype SNat (n :: Nat) = SNat Natural

class KnownNat (n :: Nat) where
  natSing :: SNat n

natVal :: forall n proxy. KnownNat n => proxy n -> Natural
natVal _ = case natSing :: SNat n of SNat value -> value

natVal' :: forall n. KnownNat n => Proxy# n -> Natural
natVal' _ = natVal (Proxy :: Proxy n)

data SomeNat = forall n. KnownNat n => SomeNat (Proxy n)

-- | These two have the layouts of a 'KnownNat' dictionary and of a function that takes one.
data Dictionary = Dictionary Natural

newtype Wanting n = Wanting (KnownNat n => SomeNat)

someNatVal :: Natural -> SomeNat
someNatVal value = unsafeCoerce wanting (Dictionary value)
  where
    wanting :: Wanting 0
    wanting = pack
    pack :: forall n. Wanting n
    pack = Wanting (SomeNat (Proxy :: Proxy n))
{-# NOINLINE someNatVal #-}

sameNat :: (KnownNat a, KnownNat b) => proxy1 a -> proxy2 b -> Maybe (a :~: b)
sameNat x y = if natVal x == natVal y then Just (unsafeCoerce (Refl :: () :~: ())) else Nothing

valueOf :: SomeNat -> Natural
valueOf (SomeNat proxy) = natVal proxy

instance Eq SomeNat where
  x == y = valueOf x == valueOf y

instance Ord SomeNat where
  compare x y = compare (valueOf x) (valueOf y)

instance Show SomeNat where
  showsPrec precedence = showsPrec precedence . valueOf

instance Read SomeNat where
  readsPrec precedence input = [(someNatVal value, rest) | (value, rest) <- readsPrec precedence input]

type x <= y = (x <=? y) ~ 'True

type family (a :: Nat) <=? (b :: Nat) :: Bool
type family (a :: Nat) + (b :: Nat) :: Nat
type family (a :: Nat) * (b :: Nat) :: Nat
type family (a :: Nat) ^ (b :: Nat) :: Nat
type family (a :: Nat) - (b :: Nat) :: Nat
type family CmpNat (a :: Nat) (b :: Nat) :: Ordering
type family Div (a :: Nat) (b :: Nat) :: Nat
type family Mod (a :: Nat) (b :: Nat) :: Nat
type family Log2 (a :: Nat) :: Nat
