{-# LANGUAGE CPP #-}

-- | Merging two maps with a tactic for each kind of key. Values are stored unevaluated.
module Data.Map.Merge.Lazy
  ( merge, mergeA, WhenMatched, SimpleWhenMatched, WhenMissing, SimpleWhenMissing, runWhenMatched, runWhenMissing
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, mapWhenMissing
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing, filterAMissing
  , traverseMissing, traverseMaybeMissing, lmapWhenMissing, contramapFirstWhenMatched, contramapSecondWhenMatched
  ) where

import Data.Map.Merge.Common
import qualified Data.Map.Lazy as Values

#define STORE $
#include "TreeMapTypes.h"
#include "MapMerge.h"
