-- | Values that carry their type.
module Data.Dynamic (Dynamic (..), toDyn, fromDyn, fromDynamic, dynApply, dynApp, dynTypeRep, Typeable) where

import Data.Kind (Type)
import Data.Maybe (fromMaybe)
import Data.Typeable.Internal (TypeRep (..), functionParts, shapeOf)
import GHC.Exception.Type
import Type.Reflection
import Unsafe.Coerce (unsafeCoerce)

data Dynamic = forall (a :: Type). Dynamic (TypeRep a) a

instance Show Dynamic where
  showsPrec _ (Dynamic rep _) = showString "<<" . shows rep . showString ">>"

instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn = Dynamic typeRep

fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic rep value) = unsafeCoerce value <$ eqTypeRep rep (typeRep :: TypeRep a)

-- | Takes the value to give where the type is another.
fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic fallback = fromMaybe fallback (fromDynamic dynamic)

dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic functionRep function) (Dynamic argumentRep argument) = case functionParts (shapeOf functionRep) of
  Just (expected, result)
    | expected == shapeOf argumentRep -> Just (Dynamic (TypeRep result) (unsafeCoerce function argument))
  _ -> Nothing

dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp function argument = fromMaybe (errorWithoutStackTrace complaint) (dynApply function argument)
  where
    complaint =
      "Type error in dynamic application.\nCan't apply function " ++ show function ++ " to argument " ++ show argument

dynTypeRep :: Dynamic -> SomeTypeRep
dynTypeRep (Dynamic rep _) = SomeTypeRep rep
