{-# LANGUAGE NoImplicitPrelude #-}

-- | Everything that is defined before the numeric classes, in one import.
module GHC.Internal.Primitives
  ( module GHC.Prim, module GHC.Types, module GHC.Classes, module GHC.Maybe, module GHC.CString, module GHC.Err
  , module GHC.Internal.Basics, module GHC.Internal.Fusion
  ) where

import GHC.CString
import GHC.Classes
import GHC.Err
import GHC.Internal.Basics
import GHC.Internal.Fusion
import GHC.Maybe
import GHC.Prim
import GHC.Types
