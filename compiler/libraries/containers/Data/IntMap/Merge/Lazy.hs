{-# LANGUAGE CPP #-}

-- | Merging two maps with a tactic for each kind of key. Values are stored unevaluated.
module Data.IntMap.Merge.Lazy
  ( merge, mergeA, WhenMatched, SimpleWhenMatched, WhenMissing, SimpleWhenMissing, runWhenMatched, runWhenMissing
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, mapWhenMissing
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing, filterAMissing
  , traverseMissing, traverseMaybeMissing, lmapWhenMissing, contramapFirstWhenMatched, contramapSecondWhenMatched
  ) where

import Data.IntMap.Internal (Key)
import Data.IntMap.Merge.Common
import qualified Data.IntMap.Lazy as Values

#define STORE $
#include "IntMapTypes.h"
#include "MapMerge.h"
