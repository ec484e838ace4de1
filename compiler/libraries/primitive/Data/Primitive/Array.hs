{-# LANGUAGE CPP, MagicHash, TypeFamilies, UnboxedTuples #-}

-- | Arrays of boxed values, without bounds checks.
module Data.Primitive.Array
  ( Array (..), MutableArray (..), newArray, readArray, writeArray, indexArray, indexArrayM, indexArray##
  , freezeArray, thawArray, runArray, createArray, unsafeFreezeArray, unsafeThawArray, sameMutableArray
  , copyArray, copyMutableArray, cloneArray, cloneMutableArray, sizeofArray, sizeofMutableArray, emptyArray
  , fromListN, fromList, arrayFromListN, arrayFromList, mapArray', traverseArrayP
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

data Array a = Array {array# :: Array# a}

data MutableArray s a = MutableArray {marray# :: MutableArray# s a}

sameMutableArray :: MutableArray s a -> MutableArray s a -> Bool
sameMutableArray = (==)

arrayFromListN :: Int -> [a] -> Array a
arrayFromListN = fromListN

arrayFromList :: [a] -> Array a
arrayFromList = fromList

mapArray' :: (a -> b) -> Array a -> Array b
mapArray' = mapStrictly

#define ARRAY Array
#define MUTABLE MutableArray
#define TYPE_NAME "Array"
#define NAMED(prefix,suffix) prefix/**/Array/**/suffix
#define NAMED_MUTABLE(prefix,suffix) prefix/**/MutableArray/**/suffix
#include "PrimitiveBoxedArray.h"
