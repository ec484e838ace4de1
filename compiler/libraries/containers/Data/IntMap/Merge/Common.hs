{-# LANGUAGE CPP #-}

-- | General merges, and the tactics that are the same for lazy and strict values.
module Data.IntMap.Merge.Common where

import Data.Containers.Internal
import Data.Functor.Identity
import Data.IntMap.Internal
import Prelude ()

#include "IntMapTypes.h"
#include "MapTactics.h"
