{-# LANGUAGE CPP, MagicHash, TypeFamilies, UnboxedTuples #-}

-- | Arrays of boxed values that suit few elements, without bounds checks.
module Data.Primitive.SmallArray
  ( SmallArray (..), SmallMutableArray (..), newSmallArray, readSmallArray, writeSmallArray
  , indexSmallArray, indexSmallArrayM, indexSmallArray##, freezeSmallArray, thawSmallArray, runSmallArray
  , createSmallArray, unsafeFreezeSmallArray, unsafeThawSmallArray, copySmallArray, copySmallMutableArray
  , cloneSmallArray, cloneSmallMutableArray, sizeofSmallArray, sizeofSmallMutableArray, shrinkSmallMutableArray
  , emptySmallArray, smallArrayFromList, smallArrayFromListN, mapSmallArray', traverseSmallArrayP
  ) where

import Control.Applicative (Alternative (..))
import Control.DeepSeq (NFData (..), deepseq)
import Control.Monad (MonadPlus, foldM_, forM_)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Control.Monad.Zip (MonadZip (..))
import Data.Foldable qualified as Foldable
import Data.Functor.Classes
import Data.Primitive.Internal.List
import GHC.Exts
import Text.Read (Read (..))

data SmallArray a = SmallArray (SmallArray# a)

data SmallMutableArray s a = SmallMutableArray (SmallMutableArray# s a)

shrinkSmallMutableArray :: PrimMonad m => SmallMutableArray (PrimState m) a -> Int -> m ()
shrinkSmallMutableArray (SmallMutableArray target) (I# size) = primitive_ (shrinkSmallMutableArray# target size)

smallArrayFromListN :: Int -> [a] -> SmallArray a
smallArrayFromListN = fromListN

smallArrayFromList :: [a] -> SmallArray a
smallArrayFromList = fromList

mapSmallArray' :: (a -> b) -> SmallArray a -> SmallArray b
mapSmallArray' = mapStrictly

#define ARRAY SmallArray
#define MUTABLE SmallMutableArray
#define TYPE_NAME "SmallArray"
#define NAMED(prefix,suffix) prefix/**/SmallArray/**/suffix
#define NAMED_MUTABLE(prefix,suffix) prefix/**/SmallMutableArray/**/suffix
#include "PrimitiveBoxedArray.h"
