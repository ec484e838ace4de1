{-# LANGUAGE CPP #-}

-- | Finite maps from integers, as Patricia trees. Values are evaluated before they are stored.
-- Import this module qualified.
module Data.IntMap.Strict (module Data.IntMap.Strict, module Data.IntMap.Common) where

import Data.Containers.Internal
import qualified Data.Foldable as Foldable
import Data.IntMap.Common
import Data.IntMap.Internal
import qualified Data.IntSet as Set
import Prelude ()

#define STORE $!
#include "IntMapTypes.h"
#include "MapValues.h"
#include "IntMapValues.h"
