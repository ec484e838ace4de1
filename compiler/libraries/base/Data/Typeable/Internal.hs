{-# LANGUAGE MagicHash, NoImplicitPrelude, RoleAnnotations, UnliftedFFITypes #-}

-- | Types at run time. A representation is a tree of names, so that of a closed type is static data.
module Data.Typeable.Internal
  ( Typeable (..), TypeRep (..), SomeTypeRep (..), Shape (..), TyCon (..)
  , mkTrFirstOrder, mkTrKinded, mkTrNat, mkTrSymbol, mkTrApp, shapeOf, kindShape
  , fromShape, splitShape, functionShape, functionParts
  , tyConName, tyConModule, tyConPackage, cast
  ) where

import GHC.Base
import GHC.List
import GHC.Num
import GHC.Show

-- | The compiler makes every instance.
class Typeable (a :: k) where
  typeRep# :: TypeRep a

type role TypeRep nominal
newtype TypeRep (a :: k) = TypeRep Shape

data SomeTypeRep = forall k (a :: k). SomeTypeRep !(TypeRep a)

data Shape = Constructor TyCon | Application Shape Shape
  deriving (Eq, Ord)

data TyCon
  = -- | The defining module and the name, in UTF-8.
    TyCon Addr# Addr# KindOfTyCon
  | -- | A number or string as it is written, and its kind.
    LiteralTyCon String Shape

-- | Most kinds are @Type -> ... -> Type@, and need only their count of arrows.
data KindOfTyCon = Arrows Int# | OtherKind Shape

mkTrFirstOrder :: forall a. Addr# -> Addr# -> Int# -> TypeRep a
mkTrFirstOrder inModule name arity = TypeRep (Constructor (TyCon inModule name (Arrows arity)))

mkTrKinded :: forall a kind. Addr# -> Addr# -> TypeRep kind -> TypeRep a
mkTrKinded inModule name (TypeRep kind) = TypeRep (Constructor (TyCon inModule name (OtherKind kind)))

mkTrNat :: forall n. Integer -> TypeRep n
mkTrNat number = TypeRep (Constructor (LiteralTyCon (show number) (shapeOf (typeRep# :: TypeRep Nat))))

mkTrSymbol :: forall s. String -> TypeRep s
mkTrSymbol text = TypeRep (Constructor (LiteralTyCon (show text) (shapeOf (typeRep# :: TypeRep Symbol))))

mkTrApp :: forall f x. TypeRep f -> TypeRep x -> TypeRep (f x)
mkTrApp (TypeRep function) (TypeRep argument) = TypeRep (Application function argument)

shapeOf :: TypeRep a -> Shape
shapeOf (TypeRep shape) = shape

-- | A kind variable of the type's constructor counts as @Type@.
kindShape :: Shape -> Shape
kindShape (Application function _) = let kind = kindShape function in case functionParts kind of
  Just (_, result) -> result
  Nothing -> kind
kindShape (Constructor (LiteralTyCon _ kind)) = kind
kindShape (Constructor (TyCon _ _ (OtherKind kind))) = kind
kindShape (Constructor (TyCon _ _ (Arrows arity))) = foldr functionShape lifted (replicate (I# arity) lifted)
  where
    lifted = shapeOf (typeRep# :: TypeRep Type)

fromShape :: Shape -> SomeTypeRep
fromShape shape = SomeTypeRep (TypeRep shape :: TypeRep ())

-- | The value, if its type is the one asked for.
cast :: forall a b. (Typeable a, Typeable b) => a -> Maybe b
cast value
  | shapeOf (typeRep# :: TypeRep a) == shapeOf (typeRep# :: TypeRep b) = Just (unsafeCoerce# value)
  | otherwise = Nothing

tyConName, tyConModule, tyConPackage :: TyCon -> String
tyConName (LiteralTyCon text _) = text
tyConName (TyCon _ name _) = case unpackCStringUtf8# name of
  "->" -> "FUN"
  other -> other
tyConModule LiteralTyCon {} = "GHC.TypeLits"
tyConModule (TyCon inModule _ _) = unpackCStringUtf8# inModule

-- | Programs are compiled whole, so there is one package.
tyConPackage _ = "main"

foreign import ccall unsafe "strcmp" compareText :: Addr# -> Addr# -> Int#

compareTyCons :: TyCon -> TyCon -> Int
compareTyCons (LiteralTyCon a _) (LiteralTyCon b _) = case compare a b of { LT -> -1; EQ -> 0; GT -> 1 }
compareTyCons LiteralTyCon {} TyCon {} = -1
compareTyCons TyCon {} LiteralTyCon {} = 1
compareTyCons (TyCon module1 name1 _) (TyCon module2 name2 _) = case order name1 name2 of
  0# -> I# (order module1 module2)
  different -> I# different
  where
    order a b = if isTrue# (eqAddr# a b) then 0# else narrow32Int# (compareText a b)

instance Eq TyCon where
  a == b = compareTyCons a b == 0

instance Ord TyCon where
  compare a b = compare (compareTyCons a b) 0

instance Show TyCon where
  showsPrec _ tyCon = showString (tyConName tyCon)

instance Eq (TypeRep a) where
  _ == _ = True

instance Ord (TypeRep a) where
  compare _ _ = EQ

instance Show (TypeRep a) where
  showsPrec precedence (TypeRep shape) = showsShape precedence shape

instance Eq SomeTypeRep where
  SomeTypeRep a == SomeTypeRep b = shapeOf a == shapeOf b

instance Ord SomeTypeRep where
  compare (SomeTypeRep a) (SomeTypeRep b) = compare (shapeOf a) (shapeOf b)

instance Show SomeTypeRep where
  showsPrec precedence (SomeTypeRep rep) = showsPrec precedence rep

-- | The constructor at the head of a type, and its arguments.
splitShape :: Shape -> (TyCon, [Shape])
splitShape = go []
  where
    go arguments (Constructor tyCon) = (tyCon, arguments)
    go arguments (Application function argument) = go (argument : arguments) function

functionShape :: Shape -> Shape -> Shape
functionShape argument = Application (Application (shapeOf (typeRep# :: TypeRep (->))) argument)

-- | The argument and result of a function type.
functionParts :: Shape -> Maybe (Shape, Shape)
functionParts (Application (Application (Constructor (TyCon _ name _)) argument) result)
  | unpackCStringUtf8# name == "->" = Just (argument, result)
functionParts _ = Nothing

showsShape :: Int -> Shape -> ShowS
showsShape precedence shape
  | Just (argument, result) <- functionParts shape =
      showParen (precedence > 8) (showsShape 9 argument . showString " -> " . showsShape 8 result)
  | otherwise = case splitShape shape of
      (tyCon, arguments) -> case (tyConName tyCon, arguments) of
        ("[]", [element]) -> showChar '[' . showsShape 0 element . showChar ']'
        ('(' : commas@(',' : _), first : rest) | length commas == length arguments ->
          showChar '(' . showsShape 10 first . each ',' 10 rest . showChar ')'
        ("Type", []) -> showChar '*'
        (name, []) -> showsName name
        (name, _) -> showParen (precedence > 9) (showsName name . each ' ' 10 arguments)
  where
    each separator inner shapes rest = foldr (\next after -> separator : showsShape inner next after) rest shapes
    showsName name = showParen (any (`elem` "!#$%&*+./<=>?@\\^|-~:") (take 1 name)) (showString name)
