{-# LANGUAGE NoImplicitPrelude #-}

-- | The root of all exceptions.
module GHC.Exception.Type (Exception (..), SomeException (..), ArithException (..)) where

import Data.Typeable.Internal
import GHC.Base
import GHC.Show

data SomeException = forall e. Exception e => SomeException e

instance Show SomeException where
  showsPrec precedence (SomeException e) = showsPrec precedence e

class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  toException = SomeException

  fromException :: SomeException -> Maybe e
  fromException (SomeException e) = cast e

  displayException :: e -> String
  displayException = show

instance Exception SomeException where
  toException = id
  fromException = Just
  displayException (SomeException e) = displayException e

data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator
  deriving (Eq, Ord)

instance Exception ArithException

instance Show ArithException where
  show Overflow = "arithmetic overflow"
  show Underflow = "arithmetic underflow"
  show LossOfPrecision = "loss of precision"
  show DivideByZero = "divide by zero"
  show Denormal = "denormal"
  show RatioZeroDenominator = "Ratio has zero denominator"
