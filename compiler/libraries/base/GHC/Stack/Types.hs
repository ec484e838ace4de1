{-# LANGUAGE ImplicitParams, MagicHash, NoImplicitPrelude #-}

-- | Call stacks, which the compiler builds for functions that ask for 'HasCallStack'.
module GHC.Stack.Types
  ( CallStack (..), HasCallStack, SrcLoc (..)
  , emptyCallStack, freezeCallStack, fromCallSiteList, getCallStack, pushCallStack, pushCallSite
  ) where

import GHC.CString
import GHC.Classes
import GHC.Prim
import GHC.Types

type HasCallStack = (?callStack :: CallStack)

data CallStack
  = EmptyCallStack
  | PushCallStack [Char] SrcLoc CallStack
  | FreezeCallStack CallStack

data SrcLoc = SrcLoc
  { srcLocPackage :: [Char]
  , srcLocModule :: [Char]
  , srcLocFile :: [Char]
  , srcLocStartLine :: Int
  , srcLocStartCol :: Int
  , srcLocEndLine :: Int
  , srcLocEndCol :: Int
  }
  deriving (Eq)

emptyCallStack :: CallStack
emptyCallStack = EmptyCallStack

-- | A stack that ignores further pushes.
freezeCallStack :: CallStack -> CallStack
freezeCallStack = FreezeCallStack

pushCallStack :: ([Char], SrcLoc) -> CallStack -> CallStack
pushCallStack (function, place) stack = case stack of
  FreezeCallStack _ -> stack
  _ -> PushCallStack function place stack

-- | What the compiler inserts at a call: the function, the module, the file, and where the call starts and ends.
pushCallSite :: Addr# -> Addr# -> Addr# -> Int# -> Int# -> Int# -> Int# -> CallStack -> CallStack
pushCallSite function inModule file line column endLine endColumn stack =
  pushCallStack (unpackCStringUtf8# function, place) stack
  where
    place =
      SrcLoc "main" (unpackCStringUtf8# inModule) (unpackCStringUtf8# file)
        (I# line) (I# column) (I# endLine) (I# endColumn)
{-# NOINLINE pushCallSite #-}

-- | The calls, the most recent first.
getCallStack :: CallStack -> [([Char], SrcLoc)]
getCallStack EmptyCallStack = []
getCallStack (PushCallStack function place rest) = (function, place) : getCallStack rest
getCallStack (FreezeCallStack stack) = getCallStack stack

fromCallSiteList :: [([Char], SrcLoc)] -> CallStack
fromCallSiteList [] = EmptyCallStack
fromCallSiteList ((function, place) : rest) = PushCallStack function place (fromCallSiteList rest)
