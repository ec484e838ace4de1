{-# LANGUAGE NoImplicitPrelude #-}

-- | "Data.List" with every function at the list type.
module GHC.OldList
  ( module GHC.List, module GHC.Internal.ListOperations, module GHC.Internal.Sort, module GHC.Internal.WideZip
  , module GHC.Internal.Words, find, maximumBy, minimumBy, mapAccumL, mapAccumR
  ) where

import qualified Data.Foldable as Foldable
import qualified Data.Traversable as Traversable
import GHC.Internal.ListOperations
import GHC.Internal.Sort
import GHC.Internal.WideZip
import GHC.Internal.Words
import GHC.List hiding (augment, build, errorEmptyList, reduceStrictly)
import GHC.Maybe
import GHC.Types

find :: (a -> Bool) -> [a] -> Maybe a
find = Foldable.find

maximumBy, minimumBy :: (a -> a -> Ordering) -> [a] -> a
maximumBy = Foldable.maximumBy
minimumBy = Foldable.minimumBy

mapAccumL, mapAccumR :: (s -> a -> (s, b)) -> s -> [a] -> (s, [b])
mapAccumL = Traversable.mapAccumL
mapAccumR = Traversable.mapAccumR
