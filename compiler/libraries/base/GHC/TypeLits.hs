{-# LANGUAGE DataKinds, GADTs, MagicHash, NoStarIsType, TypeFamilies #-}

-- | Numbers and strings at the level of types, and custom type errors.
module GHC.TypeLits
  ( Nat, Symbol, KnownNat, natVal, natVal', KnownSymbol, symbolVal, symbolVal'
  , SomeNat (..), SomeSymbol (..), someNatVal, someSymbolVal, sameNat, sameSymbol
  , type (<=), type (<=?), type (+), type (*), type (^), type (-), Div, Mod, Log2, AppendSymbol, CmpNat, CmpSymbol
  , TypeError, ErrorMessage (..)
  ) where

import Data.Proxy
import Data.Type.Equality
import GHC.Prim
import GHC.TypeNats hiding (natVal, natVal', someNatVal)
import qualified GHC.TypeNats as Nats
import Unsafe.Coerce

infixl 5 :$$:
infixl 6 :<>:

natVal :: forall n proxy. KnownNat n => proxy n -> Integer
natVal proxy = toInteger (Nats.natVal proxy)

natVal' :: forall n. KnownNat n => Proxy# n -> Integer
natVal' proxy = toInteger (Nats.natVal' proxy)

someNatVal :: Integer -> Maybe SomeNat
someNatVal n = if n >= 0 then Just (Nats.someNatVal (fromInteger n)) else Nothing

newtype SSymbol (s :: Symbol) = SSymbol String

class KnownSymbol (s :: Symbol) where
  symbolSing :: SSymbol s

symbolVal :: forall s proxy. KnownSymbol s => proxy s -> String
symbolVal _ = case symbolSing :: SSymbol s of SSymbol text -> text

symbolVal' :: forall s. KnownSymbol s => Proxy# s -> String
symbolVal' _ = symbolVal (Proxy :: Proxy s)

data SomeSymbol = forall s. KnownSymbol s => SomeSymbol (Proxy s)

-- | These two have the layouts of a 'KnownSymbol' dictionary and of a function that takes one.
data Dictionary = Dictionary String

newtype Wanting s = Wanting (KnownSymbol s => SomeSymbol)

someSymbolVal :: String -> SomeSymbol
someSymbolVal text = unsafeCoerce wanting (Dictionary text)
  where
    wanting :: Wanting ""
    wanting = pack
    pack :: forall s. Wanting s
    pack = Wanting (SomeSymbol (Proxy :: Proxy s))
{-# NOINLINE someSymbolVal #-}

sameSymbol :: (KnownSymbol a, KnownSymbol b) => proxy1 a -> proxy2 b -> Maybe (a :~: b)
sameSymbol x y = if symbolVal x == symbolVal y then Just (unsafeCoerce (Refl :: () :~: ())) else Nothing

textOf :: SomeSymbol -> String
textOf (SomeSymbol proxy) = symbolVal proxy

instance Eq SomeSymbol where
  x == y = textOf x == textOf y

instance Ord SomeSymbol where
  compare x y = compare (textOf x) (textOf y)

instance Show SomeSymbol where
  showsPrec precedence = showsPrec precedence . textOf

instance Read SomeSymbol where
  readsPrec precedence input = [(someSymbolVal text, rest) | (text, rest) <- readsPrec precedence input]

type family CmpSymbol (a :: Symbol) (b :: Symbol) :: Ordering
type family AppendSymbol (a :: Symbol) (b :: Symbol) :: Symbol

data ErrorMessage
  = Text Symbol
  | forall t. ShowType t
  | ErrorMessage :<>: ErrorMessage
  | ErrorMessage :$$: ErrorMessage

type family TypeError (message :: ErrorMessage) :: k
