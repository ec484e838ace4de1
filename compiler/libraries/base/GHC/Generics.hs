{-# LANGUAGE AllowAmbiguousTypes, DataKinds, DerivingVia, MagicHash, TypeFamilies, UndecidableInstances #-}

-- | Data types as sums of products, with the instances for the types of @base@.
module GHC.Generics
  ( V1, U1 (..), Par1 (..), Rec1 (..), K1 (..), M1 (..), (:+:) (..), (:*:) (..), (:.:) (..)
  , URec (..), UAddr, UChar, UDouble, UFloat, UInt, UWord, Rec0, R, D1, C1, S1, D, C, S
  , Datatype (..), Constructor (..), Selector (..), Fixity (..), FixityI (..), Associativity (..), prec
  , SourceUnpackedness (..), SourceStrictness (..), DecidedStrictness (..), Meta (..)
  , Generic (..), Generic1 (..)
  ) where

import Control.Applicative
import Control.Arrow (Kleisli (..))
import Control.Monad.Fix
import Control.Monad.Zip
import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Complex
import Data.Functor.Compose
import Data.Functor.Contravariant
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Ix
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy
import qualified Data.Semigroup as Semigroup
import Data.Version
import Data.Void
import GHC.Base (Addr#, Char#, Double#, Float#, Int#, MonadPlus, NonEmpty (..), Type, Word#)
import GHC.Ptr (Ptr)
import GHC.TypeLits
import System.Exit (ExitCode (..))

infixr 5 :+:
infixr 6 :*:
infixr 7 :.:

class Generic a where
  type Rep a :: Type -> Type
  from :: a -> Rep a x
  to :: Rep a x -> a

class Generic1 (f :: k -> Type) where
  type Rep1 f :: k -> Type
  from1 :: f a -> Rep1 f a
  to1 :: Rep1 f a -> f a

-- | A type without constructors.
data V1 (p :: k)
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | A constructor without fields.
data U1 (p :: k) = U1
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)

-- | The type's parameter.
newtype Par1 p = Par1 {unPar1 :: p}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)
  deriving (Applicative, Monad, MonadFix) via Identity

-- | A functor applied to the parameter.
newtype Rec1 (f :: k -> Type) (p :: k) = Rec1 {unRec1 :: f p}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Applicative, Alternative, Monad, MonadPlus, MonadFix, Contravariant)

-- | A field that does not involve the parameter.
newtype K1 (i :: Type) c (p :: k) = K1 {unK1 :: c}
  deriving stock (Eq, Ord, Read, Show, Functor, Foldable, Traversable)
  deriving newtype (Semigroup, Monoid)

-- | Carries what is known of a type, constructor or field.
newtype M1 (i :: Type) (c :: Meta) (f :: k -> Type) (p :: k) = M1 {unM1 :: f p}
  deriving stock (Functor, Foldable, Traversable)
  deriving newtype (Applicative, Alternative, Monad, MonadPlus, MonadFix, Contravariant)

data ((f :: k -> Type) :+: (g :: k -> Type)) (p :: k) = L1 (f p) | R1 (g p)
  deriving stock (Functor, Foldable, Traversable)

data ((f :: k -> Type) :*: (g :: k -> Type)) (p :: k) = f p :*: g p
  deriving stock (Functor, Foldable, Traversable)

newtype ((f :: j -> Type) :.: (g :: k -> j)) (p :: k) = Comp1 {unComp1 :: f (g p)}
  deriving stock (Functor, Foldable, Traversable)

-- | Fields of unlifted types.
data family URec a (p :: k)

data instance URec (Ptr ()) p = UAddr {uAddr# :: Addr#}
data instance URec Char p = UChar {uChar# :: Char#} deriving stock (Eq, Ord, Show)
data instance URec Double p = UDouble {uDouble# :: Double#} deriving stock (Eq, Ord, Show)
data instance URec Float p = UFloat {uFloat# :: Float#} deriving stock (Eq, Ord, Show)
data instance URec Int p = UInt {uInt# :: Int#} deriving stock (Eq, Ord, Show)
data instance URec Word p = UWord {uWord# :: Word#} deriving stock (Eq, Ord, Show)

type UAddr = URec (Ptr ())
type UChar = URec Char
type UDouble = URec Double
type UFloat = URec Float
type UInt = URec Int
type UWord = URec Word

data R
data D
data C
data S

type Rec0 = K1 R
type D1 = M1 D
type C1 = M1 C
type S1 = M1 S

data Meta
  = MetaData Symbol Symbol Symbol Bool
  | MetaCons Symbol FixityI Bool
  | MetaSel (Maybe Symbol) SourceUnpackedness SourceStrictness DecidedStrictness

data Fixity = Prefix | Infix Associativity Int
  deriving stock (Eq, Ord, Read, Show)

data FixityI = PrefixI | InfixI Associativity Nat

data Associativity = LeftAssociative | RightAssociative | NotAssociative
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack
  deriving stock (Eq, Ord, Read, Show, Enum, Bounded, Ix)

prec :: Fixity -> Int
prec Prefix = 10
prec (Infix _ level) = level

class Datatype (d :: k) where
  datatypeName, moduleName, packageName :: t d (f :: j -> Type) (a :: j) -> [Char]
  isNewtype :: t d (f :: j -> Type) (a :: j) -> Bool
  isNewtype _ = False

class Constructor (c :: k) where
  conName :: t c (f :: j -> Type) (a :: j) -> [Char]
  conFixity :: t c (f :: j -> Type) (a :: j) -> Fixity
  conIsRecord :: t c (f :: j -> Type) (a :: j) -> Bool
  conFixity _ = Prefix
  conIsRecord _ = False

class Selector (s :: k) where
  selName :: t s (f :: j -> Type) (a :: j) -> [Char]
  selSourceUnpackedness :: t s (f :: j -> Type) (a :: j) -> SourceUnpackedness
  selSourceStrictness :: t s (f :: j -> Type) (a :: j) -> SourceStrictness
  selDecidedStrictness :: t s (f :: j -> Type) (a :: j) -> DecidedStrictness

instance (KnownSymbol name, KnownSymbol home, KnownSymbol package, Demote new Bool)
  => Datatype ('MetaData name home package new) where
  datatypeName _ = symbolVal (Proxy :: Proxy name)
  moduleName _ = symbolVal (Proxy :: Proxy home)
  packageName _ = symbolVal (Proxy :: Proxy package)
  isNewtype _ = demote (Proxy :: Proxy new)

instance (KnownSymbol name, Demote fixity Fixity, Demote record Bool) =>
  Constructor ('MetaCons name fixity record) where
  conName _ = symbolVal (Proxy :: Proxy name)
  conFixity _ = demote (Proxy :: Proxy fixity)
  conIsRecord _ = demote (Proxy :: Proxy record)

instance
  (Demote name String, Demote unpacked SourceUnpackedness, Demote strict SourceStrictness, Demote decided
    DecidedStrictness)
  => Selector ('MetaSel name unpacked strict decided) where
  selName _ = demote (Proxy :: Proxy name)
  selSourceUnpackedness _ = demote (Proxy :: Proxy unpacked)
  selSourceStrictness _ = demote (Proxy :: Proxy strict)
  selDecidedStrictness _ = demote (Proxy :: Proxy decided)

-- | The value that a promoted constructor stands for.
class Demote (promoted :: k) value where
  demote :: Proxy promoted -> value

instance Demote 'False Bool where demote _ = False
instance Demote 'True Bool where demote _ = True
instance Demote 'Nothing String where demote _ = ""
instance KnownSymbol name => Demote ('Just name) String where demote _ = symbolVal (Proxy :: Proxy name)
instance Demote 'PrefixI Fixity where demote _ = Prefix
instance Demote 'LeftAssociative Associativity where demote _ = LeftAssociative
instance Demote 'RightAssociative Associativity where demote _ = RightAssociative
instance Demote 'NotAssociative Associativity where demote _ = NotAssociative
instance Demote 'NoSourceUnpackedness SourceUnpackedness where demote _ = NoSourceUnpackedness
instance Demote 'SourceNoUnpack SourceUnpackedness where demote _ = SourceNoUnpack
instance Demote 'SourceUnpack SourceUnpackedness where demote _ = SourceUnpack
instance Demote 'NoSourceStrictness SourceStrictness where demote _ = NoSourceStrictness
instance Demote 'SourceLazy SourceStrictness where demote _ = SourceLazy
instance Demote 'SourceStrict SourceStrictness where demote _ = SourceStrict
instance Demote 'DecidedLazy DecidedStrictness where demote _ = DecidedLazy
instance Demote 'DecidedStrict DecidedStrictness where demote _ = DecidedStrict
instance Demote 'DecidedUnpack DecidedStrictness where demote _ = DecidedUnpack

instance (Demote side Associativity, KnownNat level) => Demote ('InfixI side level) Fixity where
  demote _ = Infix (demote (Proxy :: Proxy side)) (fromInteger (natVal (Proxy :: Proxy level)))

deriving stock instance Eq (f p) => Eq (Rec1 f p)
deriving stock instance Ord (f p) => Ord (Rec1 f p)
deriving stock instance Read (f p) => Read (Rec1 f p)
deriving stock instance Show (f p) => Show (Rec1 f p)
deriving newtype instance Semigroup (f p) => Semigroup (Rec1 f p)
deriving newtype instance Monoid (f p) => Monoid (Rec1 f p)

deriving stock instance Eq (f p) => Eq (M1 i c f p)
deriving stock instance Ord (f p) => Ord (M1 i c f p)
deriving stock instance Read (f p) => Read (M1 i c f p)
deriving stock instance Show (f p) => Show (M1 i c f p)
deriving newtype instance Semigroup (f p) => Semigroup (M1 i c f p)
deriving newtype instance Monoid (f p) => Monoid (M1 i c f p)

deriving stock instance (Eq (f p), Eq (g p)) => Eq ((f :+: g) p)
deriving stock instance (Ord (f p), Ord (g p)) => Ord ((f :+: g) p)
deriving stock instance (Read (f p), Read (g p)) => Read ((f :+: g) p)
deriving stock instance (Show (f p), Show (g p)) => Show ((f :+: g) p)

deriving stock instance (Eq (f p), Eq (g p)) => Eq ((f :*: g) p)
deriving stock instance (Ord (f p), Ord (g p)) => Ord ((f :*: g) p)
deriving stock instance (Read (f p), Read (g p)) => Read ((f :*: g) p)
deriving stock instance (Show (f p), Show (g p)) => Show ((f :*: g) p)

deriving stock instance Eq (f (g p)) => Eq ((f :.: g) p)
deriving stock instance Ord (f (g p)) => Ord ((f :.: g) p)
deriving stock instance Read (f (g p)) => Read ((f :.: g) p)
deriving stock instance Show (f (g p)) => Show ((f :.: g) p)
deriving newtype instance Semigroup (f (g p)) => Semigroup ((f :.: g) p)
deriving newtype instance Monoid (f (g p)) => Monoid ((f :.: g) p)

instance Semigroup (V1 p) where x <> _ = x
instance Contravariant V1 where contramap _ impossible = case impossible of {}

instance Semigroup (U1 p) where _ <> _ = U1
instance Monoid (U1 p) where mempty = U1
instance Monad U1 where _ >>= _ = U1
instance MonadPlus U1
instance MonadZip U1 where mzipWith _ _ _ = U1
instance Contravariant U1 where contramap _ _ = U1

instance Applicative U1 where
  pure _ = U1
  _ <*> _ = U1

instance Alternative U1 where
  empty = U1
  _ <|> _ = U1

instance MonadZip Par1 where mzipWith = liftA2
instance MonadZip f => MonadZip (Rec1 f) where mzipWith f (Rec1 x) (Rec1 y) = Rec1 (mzipWith f x y)
instance MonadZip f => MonadZip (M1 i c f) where mzipWith f (M1 x) (M1 y) = M1 (mzipWith f x y)

instance Contravariant (K1 i c) where contramap _ (K1 x) = K1 x
instance Bifunctor (K1 i) where bimap f _ (K1 x) = K1 (f x)
instance Bifoldable (K1 i) where bifoldMap f _ (K1 x) = f x
instance Bitraversable (K1 i) where bitraverse f _ (K1 x) = K1 <$> f x

instance Monoid c => Applicative (K1 i c) where
  pure _ = K1 mempty
  K1 x <*> K1 y = K1 (x <> y)

instance (Contravariant f, Contravariant g) => Contravariant (f :+: g) where
  contramap f (L1 x) = L1 (contramap f x)
  contramap f (R1 y) = R1 (contramap f y)

toPair :: (f :*: g) p -> Functor.Product f g p
toPair (x :*: y) = Functor.Pair x y

fromPair :: Functor.Product f g p -> (f :*: g) p
fromPair (Functor.Pair x y) = x :*: y

instance (Semigroup (f p), Semigroup (g p)) => Semigroup ((f :*: g) p) where
  (a :*: b) <> (c :*: d) = (a <> c) :*: (b <> d)

instance (Monoid (f p), Monoid (g p)) => Monoid ((f :*: g) p) where
  mempty = mempty :*: mempty

instance (Applicative f, Applicative g) => Applicative (f :*: g) where
  pure = fromPair . pure
  f <*> x = fromPair (toPair f <*> toPair x)

instance (Alternative f, Alternative g) => Alternative (f :*: g) where
  empty = fromPair empty
  x <|> y = fromPair (toPair x <|> toPair y)

instance (Monad f, Monad g) => Monad (f :*: g) where
  x >>= f = fromPair (toPair x >>= toPair . f)

instance (MonadPlus f, MonadPlus g) => MonadPlus (f :*: g)

instance (MonadFix f, MonadFix g) => MonadFix (f :*: g) where
  mfix f = fromPair (mfix (toPair . f))

instance (MonadZip f, MonadZip g) => MonadZip (f :*: g) where
  mzipWith f x y = fromPair (mzipWith f (toPair x) (toPair y))

instance (Contravariant f, Contravariant g) => Contravariant (f :*: g) where
  contramap f = fromPair . contramap f . toPair

deriving via Compose f g instance (Applicative f, Applicative g) => Applicative (f :.: g)
deriving via Compose f g instance (Alternative f, Applicative g) => Alternative (f :.: g)
deriving via Compose f g instance (Functor f, Contravariant g) => Contravariant (f :.: g)

deriving stock instance Generic ()
deriving stock instance Generic Bool
deriving stock instance Generic Ordering
deriving stock instance Generic All
deriving stock instance Generic Any
deriving stock instance Generic Void
deriving stock instance Generic Version
deriving stock instance Generic ExitCode
deriving stock instance Generic Fixity
deriving stock instance Generic Associativity
deriving stock instance Generic SourceUnpackedness
deriving stock instance Generic SourceStrictness
deriving stock instance Generic DecidedStrictness
deriving stock instance Generic (Endo a)
deriving stock instance Generic [a]
deriving stock instance Generic (Maybe p)
deriving stock instance Generic (NonEmpty p)
deriving stock instance Generic (Either a p)
deriving stock instance Generic (Proxy p)
deriving stock instance Generic (Identity p)
deriving stock instance Generic (Const a p)
deriving stock instance Generic (Down p)
deriving stock instance Generic (Dual p)
deriving stock instance Generic (Sum p)
deriving stock instance Generic (Product p)
deriving stock instance Generic (First p)
deriving stock instance Generic (Last p)
deriving stock instance Generic (Alt f p)
deriving stock instance Generic (Ap f p)
deriving stock instance Generic (Complex p)
deriving stock instance Generic (ZipList p)
deriving stock instance Generic (WrappedMonad m p)
deriving stock instance Generic (WrappedArrow a b p)
deriving stock instance Generic (Kleisli m a p)
deriving stock instance Generic (Functor.Sum f g p)
deriving stock instance Generic (Functor.Product f g p)
deriving stock instance Generic (Semigroup.Min p)
deriving stock instance Generic (Semigroup.Max p)
deriving stock instance Generic (Semigroup.First p)
deriving stock instance Generic (Semigroup.Last p)
deriving stock instance Generic (Semigroup.WrappedMonoid p)
deriving stock instance Generic (Semigroup.Option p)
deriving stock instance Generic (Semigroup.Arg a p)
deriving stock instance Generic (V1 p)
deriving stock instance Generic (U1 p)
deriving stock instance Generic (Par1 p)
deriving stock instance Generic (Rec1 f p)
deriving stock instance Generic (K1 i c p)
deriving stock instance Generic (M1 i c f p)
deriving stock instance Generic ((f :+: g) p)
deriving stock instance Generic ((f :*: g) p)
deriving stock instance Generic (Compose f g p)
deriving stock instance Generic ((f :.: g) p)
deriving stock instance Generic (a, b)
deriving stock instance Generic (a, b, c)
deriving stock instance Generic (a, b, c, d)
deriving stock instance Generic (a, b, c, d, e)
deriving stock instance Generic (a, b, c, d, e, f)
deriving stock instance Generic (a, b, c, d, e, f, g)

deriving stock instance Generic1 []
deriving stock instance Generic1 Maybe
deriving stock instance Generic1 NonEmpty
deriving stock instance Generic1 (Either a)
deriving stock instance Generic1 Proxy
deriving stock instance Generic1 Identity
deriving stock instance Generic1 (Const a)
deriving stock instance Generic1 Down
deriving stock instance Generic1 Dual
deriving stock instance Generic1 Sum
deriving stock instance Generic1 Product
deriving stock instance Generic1 First
deriving stock instance Generic1 Last
deriving stock instance Generic1 (Alt f)
deriving stock instance Generic1 (Ap f)
deriving stock instance Generic1 Complex
deriving stock instance Generic1 ZipList
deriving stock instance Generic1 (WrappedMonad m)
deriving stock instance Generic1 (WrappedArrow a b)
deriving stock instance Generic1 (Kleisli m a)
deriving stock instance Generic1 (Functor.Sum f g)
deriving stock instance Generic1 (Functor.Product f g)
deriving stock instance Generic1 Semigroup.Min
deriving stock instance Generic1 Semigroup.Max
deriving stock instance Generic1 Semigroup.First
deriving stock instance Generic1 Semigroup.Last
deriving stock instance Generic1 Semigroup.WrappedMonoid
deriving stock instance Generic1 Semigroup.Option
deriving stock instance Generic1 (Semigroup.Arg a)
deriving stock instance Generic1 V1
deriving stock instance Generic1 U1
deriving stock instance Generic1 Par1
deriving stock instance Generic1 (Rec1 f)
deriving stock instance Generic1 (K1 i c)
deriving stock instance Generic1 (M1 i c f)
deriving stock instance Generic1 (f :+: g)
deriving stock instance Generic1 (f :*: g)
deriving stock instance Functor f => Generic1 (Compose f g)
deriving stock instance Functor f => Generic1 (f :.: g)
deriving stock instance Generic1 ((,) a)
deriving stock instance Generic1 ((,,) a b)
