{-# LANGUAGE GADTs, MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Types at run time, indexed by the type that they stand for.
module Type.Reflection
  ( Typeable, typeRep, withTypeable, (:~:) (Refl), (:~~:) (HRefl)
  , TypeRep, typeOf, pattern App, pattern Con, pattern Con', pattern Fun
  , typeRepKind, typeRepTyCon, rnfTypeRep, eqTypeRep, splitApps
  , SomeTypeRep (..), someTypeRep, someTypeRepTyCon, rnfSomeTypeRep
  , TyCon, tyConPackage, tyConModule, tyConName, rnfTyCon
  ) where

import Data.Kind (Type)
import Data.Type.Equality
import Data.Typeable.Internal
import Unsafe.Coerce (unsafeCoerce)

typeRep :: Typeable a => TypeRep a
typeRep = typeRep#

typeOf :: Typeable a => a -> TypeRep a
typeOf _ = typeRep#

someTypeRep :: forall proxy a. Typeable a => proxy a -> SomeTypeRep
someTypeRep _ = SomeTypeRep (typeRep# :: TypeRep a)

eqTypeRep :: forall k1 k2 (a :: k1) (b :: k2). TypeRep a -> TypeRep b -> Maybe (a :~~: b)
eqTypeRep a b = if shapeOf a == shapeOf b then Just (unsafeCoerce (HRefl :: a :~~: a)) else Nothing

instance TestEquality TypeRep where
  testEquality a b = unsafeCoerce (Refl :: () :~: ()) <$ eqTypeRep a b

typeRepKind :: forall k (a :: k). TypeRep a -> TypeRep k
typeRepKind = TypeRep . kindShape . shapeOf

typeRepTyCon :: TypeRep a -> TyCon
typeRepTyCon = fst . splitApps

someTypeRepTyCon :: SomeTypeRep -> TyCon
someTypeRepTyCon (SomeTypeRep rep) = typeRepTyCon rep

splitApps :: TypeRep a -> (TyCon, [SomeTypeRep])
splitApps rep = map fromShape <$> splitShape (shapeOf rep)

rnfTypeRep :: TypeRep a -> ()
rnfTypeRep rep = (shapeOf rep == shapeOf rep) `seq` ()

rnfSomeTypeRep :: SomeTypeRep -> ()
rnfSomeTypeRep (SomeTypeRep rep) = rnfTypeRep rep

rnfTyCon :: TyCon -> ()
rnfTyCon !_ = ()

-- | Has the layout of the class's dictionary.
data Dictionary a = Dictionary (TypeRep a)

newtype Needing a r = Needing (Typeable a => r)

withTypeable :: forall k (a :: k) r. TypeRep a -> (Typeable a => r) -> r
withTypeable rep result = unsafeCoerce (Needing result :: Needing a r) (Dictionary rep)
{-# NOINLINE withTypeable #-}

data Applied t where
  Applied :: TypeRep f -> TypeRep x -> Applied (f x)

applied :: TypeRep t -> Maybe (Applied t)
applied rep = case shapeOf rep of
  Application f x -> Just (unsafeCoerce (Applied (TypeRep f :: TypeRep Maybe) (TypeRep x :: TypeRep ())))
  Constructor _ -> Nothing

pattern App
  :: forall k2 (t :: k2). () => forall k1 (a :: k1 -> k2) (b :: k1). (t ~ a b) => TypeRep a -> TypeRep b -> TypeRep t
pattern App f x <- (applied -> Just (Applied f x))
  where
    App f x = mkTrApp f x

data Function (t :: k) where
  Function :: TypeRep a -> TypeRep b -> Function (a -> b)

function :: TypeRep t -> Maybe (Function t)
function rep = witness <$> functionParts (shapeOf rep)
  where
    witness (a, b) = unsafeCoerce (Function (TypeRep a :: TypeRep ()) (TypeRep b :: TypeRep ()))

pattern Fun
  :: forall k (t :: k). () => forall (a :: Type) (b :: Type). (t ~~ (a -> b)) => TypeRep a -> TypeRep b -> TypeRep t
pattern Fun argument result <- (function -> Just (Function argument result))
  where
    Fun argument result = TypeRep (functionShape (shapeOf argument) (shapeOf result))

pattern Con :: TyCon -> TypeRep a
pattern Con tyCon <- TypeRep (Constructor tyCon)

-- | The list would hold the constructor's kind arguments, and is empty.
pattern Con' :: TyCon -> [SomeTypeRep] -> TypeRep a
pattern Con' tyCon kinds <- (splitApps -> (tyCon, kinds@[]))
