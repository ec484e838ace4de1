{-# LANGUAGE CPP #-}

-- | Finite maps from integers, as Patricia trees. Values are stored unevaluated.
-- Import this module qualified.
module Data.IntMap.Lazy (module Data.IntMap.Lazy, module Data.IntMap.Common) where

import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import Data.IntMap.Common
import Data.IntMap.Internal
import qualified Data.IntSet as Set
import Prelude ()

#define STORE $
#include "IntMapTypes.h"
#include "MapValues.h"
#include "IntMapValues.h"
