{-# LANGUAGE MagicHash, NoImplicitPrelude, PatternSynonyms #-}

-- | The exceptions that pure code raises.
module GHC.Exception
  ( module GHC.Exception.Type, throw
  , ErrorCall (ErrorCallWithLocation, ErrorCall), AssertionFailed (..), PatternMatchFail (..), RecSelError (..)
  , RecConError (..), RecUpdError (..), NoMethodError (..), TypeError (..)
  , errorCallException, errorCallWithCallStackException, assertionFailedException, patternMatchFailException
  , recSelException, recConException, recUpdException, noMethodException
  , divZeroException, overflowException, underflowException, ratioZeroDenomException
  , CallStack, SrcLoc (..), fromCallSiteList, getCallStack, prettyCallStack, prettyCallStackLines, prettySrcLoc
  ) where

import GHC.Base
import GHC.Exception.Type
import GHC.Show
import GHC.Stack.Types

throw :: forall (r :: RuntimeRep) (a :: TYPE r) e. Exception e => e -> a
throw e = raise# (toException e)

-- | The message given to 'error', and the call stack as text.
data ErrorCall = ErrorCallWithLocation String String

pattern ErrorCall :: String -> ErrorCall
pattern ErrorCall message <- ErrorCallWithLocation message _
  where
    ErrorCall message = ErrorCallWithLocation message ""
{-# COMPLETE ErrorCall #-}

instance Eq ErrorCall where
  ErrorCallWithLocation a _ == ErrorCallWithLocation b _ = a == b

instance Ord ErrorCall where
  compare (ErrorCallWithLocation a _) (ErrorCallWithLocation b _) = compare a b

instance Show ErrorCall where
  show (ErrorCallWithLocation message place) = withPlace message place

withPlace :: String -> String -> String
withPlace message [] = message
withPlace message place = message ++ '\n' : place

newtype AssertionFailed = AssertionFailed String
newtype PatternMatchFail = PatternMatchFail String
newtype RecSelError = RecSelError String
newtype RecConError = RecConError String
newtype RecUpdError = RecUpdError String
newtype NoMethodError = NoMethodError String
newtype TypeError = TypeError String

instance Show AssertionFailed where show (AssertionFailed message) = message
instance Show PatternMatchFail where show (PatternMatchFail message) = message
instance Show RecSelError where show (RecSelError message) = message
instance Show RecConError where show (RecConError message) = message
instance Show RecUpdError where show (RecUpdError message) = message
instance Show NoMethodError where show (NoMethodError message) = message
instance Show TypeError where show (TypeError message) = message

instance Exception ErrorCall
instance Exception AssertionFailed
instance Exception PatternMatchFail
instance Exception RecSelError
instance Exception RecConError
instance Exception RecUpdError
instance Exception NoMethodError
instance Exception TypeError

errorCallException :: String -> SomeException
errorCallException message = toException (ErrorCallWithLocation message "")

errorCallWithCallStackException :: String -> CallStack -> SomeException
errorCallWithCallStackException message stack = toException (ErrorCallWithLocation message (prettyCallStack stack))

assertionFailedException :: CallStack -> SomeException
assertionFailedException stack = toException (AssertionFailed (withPlace "Assertion failed" (prettyCallStack stack)))

patternMatchFailException, recSelException, recConException, recUpdException, noMethodException
  :: String -> SomeException
patternMatchFailException = toException . PatternMatchFail
recSelException = toException . RecSelError
recConException = toException . RecConError
recUpdException = toException . RecUpdError
noMethodException = toException . NoMethodError

divZeroException, overflowException, underflowException, ratioZeroDenomException :: SomeException
divZeroException = toException DivideByZero
overflowException = toException Overflow
underflowException = toException Underflow
ratioZeroDenomException = toException RatioZeroDenominator

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package inModule file line column _ _) =
  file ++ ':' : shows line (':' : shows column (" in " ++ package ++ ':' : inModule))

prettyCallStackLines :: CallStack -> [String]
prettyCallStackLines stack = case getCallStack stack of
  [] -> []
  calls -> "CallStack (from HasCallStack):" : map describe calls
  where
    describe (function, place) = ' ' : ' ' : function ++ ", called at " ++ prettySrcLoc place

prettyCallStack :: CallStack -> String
prettyCallStack stack = foldr withPlace [] (prettyCallStackLines stack)
