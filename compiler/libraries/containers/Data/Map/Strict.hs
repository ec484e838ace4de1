{-# LANGUAGE CPP #-}

-- | Finite maps from ordered keys, as balanced trees. Values are evaluated before they are stored.
-- Import this module qualified.
module Data.Map.Strict (module Data.Map.Strict, module Data.Map.Common) where

import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import Data.Map.Common
import Data.Map.Internal
import qualified Data.Set as Set
import Prelude ()

#define STORE $!
#include "TreeMapTypes.h"
#include "MapValues.h"
#include "TreeMapValues.h"
