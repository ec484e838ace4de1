{-# LANGUAGE NoImplicitPrelude #-}

-- | The primitive operations, with the basic types and classes.
module GHC.Base
  ( module GHC.Internal.Primitives, module GHC.Internal.Monad, module GHC.Internal.Shifts, module GHC.Magic
  , Semigroup (..), Monoid (..), NonEmpty (..)
  ) where

import GHC.Internal.Monad
import GHC.Internal.Monoid
import GHC.Internal.Primitives hiding (divZeroError, overflowError, ratioZeroDenominatorError, underflowError)
import GHC.Internal.Shifts
import GHC.Magic
