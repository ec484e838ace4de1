-- | Cost-centre stacks, which are empty without profiling.
module GHC.Stack.CCS (currentCallStack, whoCreated, renderStack) where

import GHC.Stack
