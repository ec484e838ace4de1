{-# LANGUAGE CPP #-}

-- | Merging two maps with a tactic for each kind of key. Values are evaluated before they are stored.
module Data.IntMap.Merge.Strict
  ( merge, mergeA, WhenMatched, SimpleWhenMatched, WhenMissing, SimpleWhenMissing, runWhenMatched, runWhenMissing
  , zipWithMatched, zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, mapWhenMissing
  , dropMissing, preserveMissing, mapMissing, mapMaybeMissing, filterMissing, filterAMissing
  , traverseMissing, traverseMaybeMissing, preserveMissing'
  ) where

import Data.IntMap.Internal (Key)
import Data.IntMap.Merge.Common
import qualified Data.IntMap.Strict as Values

#define STORE $!
#include "IntMapTypes.h"
#include "MapMerge.h"
