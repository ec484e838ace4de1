{-# LANGUAGE CPP #-}

-- | General merges, and the tactics that are the same for lazy and strict values.
module Data.Map.Merge.Common where

import Data.Containers.Internal
import Data.Functor.Identity
import Data.Map.Internal
import Prelude ()

#include "TreeMapTypes.h"
#include "MapTactics.h"
