-- | An applicative functor with its pure values kept apart.
module Control.Applicative.Lift
  ( Lift (..), unLift, mapLift, elimLift, Errors, runErrors, failure, eitherToErrors
  ) where

import Control.Monad.Trans.Internal
import Data.Functor.Constant

data Lift f a = Pure a | Other (f a)
  deriving (Functor, Foldable, Traversable)

elimLift :: (a -> r) -> (f a -> r) -> Lift f a -> r
elimLift onPure _ (Pure x) = onPure x
elimLift _ onOther (Other x) = onOther x

unLift :: Applicative f => Lift f a -> f a
unLift = elimLift pure id

mapLift :: (f a -> g a) -> Lift f a -> Lift g a
mapLift f = elimLift Pure (Other . f)

instance Applicative f => Applicative (Lift f) where
  pure = Pure
  Pure f <*> x = f <$> x
  Other f <*> x = Other (elimLift (\y -> ($ y) <$> f) (f <*>) x)

instance Alternative f => Alternative (Lift f) where
  empty = Other empty
  Other x <|> y = mapLift (x <|>) y
  x <|> _ = x

instance Eq1 f => Eq1 (Lift f) where
  liftEq equal x y = liftEq2 equal (liftEq equal) (elimLift Left Right x) (elimLift Left Right y)

instance Ord1 f => Ord1 (Lift f) where
  liftCompare order x y = liftCompare2 order (liftCompare order) (elimLift Left Right x) (elimLift Left Right y)

instance Show1 f => Show1 (Lift f) where
  liftShowsPrec one several precedence =
    elimLift (showsUnaryWith one "Pure" precedence) (showsUnaryWith (liftShowsPrec one several) "Other" precedence)

instance Read1 f => Read1 (Lift f) where
  liftReadsPrec one several =
    readsData (readsUnaryWith one "Pure" Pure <> readsUnaryWith (liftReadsPrec one several) "Other" Other)

instance (Eq1 f, Eq a) => Eq (Lift f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Lift f a) where compare = compare1
instance (Show1 f, Show a) => Show (Lift f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Lift f a) where readsPrec = readsPrec1

-- | Collects all errors instead of stopping at the first.
type Errors e = Lift (Constant e)

runErrors :: Errors e a -> Either e a
runErrors = elimLift Right (Left . getConstant)

failure :: e -> Errors e a
failure = Other . Constant

eitherToErrors :: Either e a -> Errors e a
eitherToErrors = either failure Pure
