{-# LANGUAGE ImplicitParams #-}

-- | Call stacks. Only those of 'HasCallStack' exist, as in a program that GHC built without profiling.
module GHC.Stack
  ( CallStack, HasCallStack, callStack, emptyCallStack, freezeCallStack, fromCallSiteList, getCallStack
  , popCallStack, pushCallStack, withFrozenCallStack, prettyCallStack, SrcLoc (..), prettySrcLoc
  , errorWithStackTrace, currentCallStack, whoCreated, renderStack
  ) where

import GHC.Exception
import GHC.Stack.Types

-- | The stack of the caller, without the call of this function.
callStack :: HasCallStack => CallStack
callStack = popCallStack ?callStack

popCallStack :: CallStack -> CallStack
popCallStack (PushCallStack _ _ rest) = rest
popCallStack stack = stack

-- | Keeps the calls within the argument off the stack.
withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack value = let ?callStack = freezeCallStack (popCallStack ?callStack) in value

errorWithStackTrace :: String -> a
errorWithStackTrace = errorWithoutStackTrace

currentCallStack :: IO [String]
currentCallStack = pure []

whoCreated :: a -> IO [String]
whoCreated _ = pure []

renderStack :: [String] -> String
renderStack entries = "CallStack (from -prof):" ++ concatMap ("\n  " ++) (reverse entries)
