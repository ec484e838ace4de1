{-# LANGUAGE ImplicitParams, MagicHash, NoImplicitPrelude #-}

-- | The functions that raise errors. The exceptions themselves are defined far above this module, so their
-- type is written 'Any' here.
module GHC.Err
  ( error, errorWithoutStackTrace, undefined
  , patError, nonExhaustiveGuardsError, recSelError, recConError, recUpdError, noMethodBindingError
  , assert, assertError
  , divZeroError, overflowError, underflowError, ratioZeroDenominatorError
  ) where

import GHC.CString
import GHC.Internal.Basics
import GHC.Internal.Fusion
import GHC.Prim
import GHC.Stack.Types
import GHC.Types

foreign import forward "GHC.Exception.errorCallException" errorCall :: String -> Any
foreign import forward "GHC.Exception.errorCallWithCallStackException" errorCallAt :: String -> CallStack -> Any
foreign import forward "GHC.Exception.patternMatchFailException" patternMatchFail :: String -> Any
foreign import forward "GHC.Exception.recSelException" recordSelection :: String -> Any
foreign import forward "GHC.Exception.recConException" recordConstruction :: String -> Any
foreign import forward "GHC.Exception.recUpdException" recordUpdate :: String -> Any
foreign import forward "GHC.Exception.noMethodException" noMethod :: String -> Any
foreign import forward "GHC.Exception.assertionFailedException" assertionFailed :: CallStack -> Any
foreign import forward "GHC.Exception.divZeroException" divideByZero :: Any
foreign import forward "GHC.Exception.overflowException" overflow :: Any
foreign import forward "GHC.Exception.underflowException" underflow :: Any
foreign import forward "GHC.Exception.ratioZeroDenomException" zeroDenominator :: Any

error :: forall {r} (a :: TYPE r). HasCallStack => [Char] -> a
error message = raise# (errorCallAt message ?callStack)
{-# NOINLINE error #-}

errorWithoutStackTrace :: forall {r} (a :: TYPE r). [Char] -> a
errorWithoutStackTrace message = raise# (errorCall message)
{-# NOINLINE errorWithoutStackTrace #-}

undefined :: forall {r} (a :: TYPE r). HasCallStack => a
undefined = raise# (errorCallAt "Prelude.undefined" ?callStack)
{-# NOINLINE undefined #-}

-- | The failures that the compiler inserts. Each takes a literal of the form @place|details@.
patError, nonExhaustiveGuardsError, recConError, recUpdError, noMethodBindingError :: Addr# -> a
patError site = raise# (patternMatchFail (describe site "Non-exhaustive patterns in"))
nonExhaustiveGuardsError site = raise# (patternMatchFail (describe site "Non-exhaustive guards in"))
recConError site = raise# (recordConstruction (describe site "Missing field in record construction"))
recUpdError site = raise# (recordUpdate (describe site "No match in record update of"))
noMethodBindingError site = raise# (noMethod (describe site "No instance nor default method for class operation"))
{-# NOINLINE patError #-}
{-# NOINLINE nonExhaustiveGuardsError #-}
{-# NOINLINE recConError #-}
{-# NOINLINE recUpdError #-}
{-# NOINLINE noMethodBindingError #-}

describe :: Addr# -> String -> String
describe site problem = go (unpackCStringUtf8# site)
  where
    go ('|' : details) = ": " ++ problem ++ " " ++ details ++ "\n"
    go (c : rest) = c : go rest
    go [] = ": " ++ problem ++ "\n"

-- | Takes the name of the field.
recSelError :: Addr# -> a
recSelError field = raise# (recordSelection ("No match in record selector " ++ unpackCStringUtf8# field))
{-# NOINLINE recSelError #-}

-- | Does nothing. The compiler puts 'assertError' in its place where assertions are on.
assert :: Bool -> a -> a
assert _ result = result

assertError :: HasCallStack => Bool -> a -> a
assertError holds result = if holds then lazy result else raise# (assertionFailed ?callStack)

divZeroError, overflowError, underflowError, ratioZeroDenominatorError :: a
divZeroError = raise# divideByZero
overflowError = raise# overflow
underflowError = raise# underflow
ratioZeroDenominatorError = raise# zeroDenominator
{-# NOINLINE divZeroError #-}
{-# NOINLINE overflowError #-}
{-# NOINLINE underflowError #-}
{-# NOINLINE ratioZeroDenominatorError #-}
