{-# LANGUAGE CPP #-}

-- | Merging two maps with a tactic for each kind of key. Values are evaluated before they are stored.
module Data.Map.Merge.Strict
  ( merge, mergeA, WhenMatched, SimpleWhenMatched, WhenMissing, SimpleWhenMissing, runWhenMatched, runWhenMissing
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, mapWhenMissing
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing, filterAMissing
  , traverseMissing, traverseMaybeMissing, preserveMissing'
  ) where

import Data.Map.Merge.Common
import qualified Data.Map.Strict as Values

#define STORE $!
#include "TreeMapTypes.h"
#include "MapMerge.h"
