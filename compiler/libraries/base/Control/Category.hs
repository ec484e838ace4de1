{-# LANGUAGE GADTs #-}

-- | Things that compose like functions.
module Control.Category (Category (..), (<<<), (>>>)) where

import Data.Type.Coercion (Coercion (..))
import qualified Data.Type.Coercion as Coercion
import Data.Type.Equality
import Prelude ()

infixr 9 .
infixr 1 >>>, <<<

class Category cat where
  id :: cat a a
  (.) :: cat b c -> cat a b -> cat a c

instance Category (->) where
  id x = x
  f . g = \x -> f (g x)

instance Category (:~:) where
  id = Refl
  Refl . Refl = Refl

instance Category (:~~:) where
  id = HRefl
  HRefl . HRefl = HRefl

instance Category Coercion where
  id = Coercion
  second . first = Coercion.trans first second

(<<<) :: Category cat => cat b c -> cat a b -> cat a c
f <<< g = f . g
{-# INLINE (<<<) #-}

(>>>) :: Category cat => cat a b -> cat b c -> cat a c
f >>> g = g . f
{-# INLINE (>>>) #-}
