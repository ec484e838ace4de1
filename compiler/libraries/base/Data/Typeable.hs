{-# LANGUAGE MagicHash #-}

-- | Types at run time, and casts that check them.
module Data.Typeable
  ( Typeable, TypeRep, typeOf, typeRep, (:~:) (Refl), (:~~:) (HRefl), cast, eqT, gcast, gcast1, gcast2, Proxy (..)
  , showsTypeRep, mkFunTy, funResultTy, splitTyConApp, typeRepArgs, typeRepTyCon, typeRepFingerprint, rnfTypeRep
  , TyCon, tyConPackage, tyConModule, tyConName, tyConFingerprint, rnfTyCon
  , typeOf1, typeOf2, typeOf3, typeOf4, typeOf5, typeOf6, typeOf7
  ) where

import Data.Kind (Type)
import Data.Proxy
import Data.Type.Equality
import Data.Typeable.Internal hiding (TypeRep (..))
import Data.Typeable.Internal qualified as Internal
import GHC.Fingerprint
import Type.Reflection (rnfSomeTypeRep, rnfTyCon, someTypeRep)
import Unsafe.Coerce (unsafeCoerce)

type TypeRep = SomeTypeRep

typeOf :: forall a. Typeable a => a -> TypeRep
typeOf _ = typeRep (Proxy :: Proxy a)

typeRep :: forall proxy a. Typeable a => proxy a -> TypeRep
typeRep = someTypeRep

eqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~: b)
eqT = testEquality (typeRep# :: Internal.TypeRep a) (typeRep# :: Internal.TypeRep b)

gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast value = unsafeCoerce value <$ (eqT :: Maybe (a :~: b))

gcast1 :: forall c t t' a. (Typeable t, Typeable t') => c (t a) -> Maybe (c (t' a))
gcast1 value = unsafeCoerce value <$ (eqT :: Maybe (t :~: t'))

gcast2 :: forall c t t' a b. (Typeable t, Typeable t') => c (t a b) -> Maybe (c (t' a b))
gcast2 value = unsafeCoerce value <$ (eqT :: Maybe (t :~: t'))

shape :: TypeRep -> Shape
shape (SomeTypeRep rep) = shapeOf rep

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

mkFunTy :: TypeRep -> TypeRep -> TypeRep
mkFunTy argument result = fromShape (functionShape (shape argument) (shape result))

-- | The type of a function's result, if it accepts such an argument.
funResultTy :: TypeRep -> TypeRep -> Maybe TypeRep
funResultTy function argument = case functionParts (shape function) of
  Just (expected, result) | expected == shape argument -> Just (fromShape result)
  _ -> Nothing

splitTyConApp :: TypeRep -> (TyCon, [TypeRep])
splitTyConApp rep = map fromShape <$> splitShape (shape rep)

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs = snd . splitTyConApp

typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon = fst . splitTyConApp

typeRepFingerprint :: TypeRep -> Fingerprint
typeRepFingerprint rep = case splitTyConApp rep of
  (tyCon, arguments) -> fingerprintFingerprints (tyConFingerprint tyCon : map typeRepFingerprint arguments)

tyConFingerprint :: TyCon -> Fingerprint
tyConFingerprint tyCon = fingerprintString (tyConModule tyCon ++ ' ' : tyConName tyCon)

rnfTypeRep :: TypeRep -> ()
rnfTypeRep = rnfSomeTypeRep

typeOf1 :: forall t (a :: Type). Typeable t => t a -> TypeRep
typeOf1 _ = typeRep (Proxy :: Proxy t)

typeOf2 :: forall t (a :: Type) (b :: Type). Typeable t => t a b -> TypeRep
typeOf2 _ = typeRep (Proxy :: Proxy t)

typeOf3 :: forall t (a :: Type) (b :: Type) (c :: Type). Typeable t => t a b c -> TypeRep
typeOf3 _ = typeRep (Proxy :: Proxy t)

typeOf4 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type). Typeable t => t a b c d -> TypeRep
typeOf4 _ = typeRep (Proxy :: Proxy t)

typeOf5 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type).
  Typeable t => t a b c d e -> TypeRep
typeOf5 _ = typeRep (Proxy :: Proxy t)

typeOf6 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type) (f :: Type).
  Typeable t => t a b c d e f -> TypeRep
typeOf6 _ = typeRep (Proxy :: Proxy t)

typeOf7 :: forall t (a :: Type) (b :: Type) (c :: Type) (d :: Type) (e :: Type) (f :: Type) (g :: Type).
  Typeable t => t a b c d e f g -> TypeRep
typeOf7 _ = typeRep (Proxy :: Proxy t)
