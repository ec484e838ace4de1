{-# LANGUAGE NoImplicitPrelude #-}

-- | Operations on lists.
module Data.List
  ( module GHC.Internal.ListOperations, module GHC.Internal.Sort, module GHC.Internal.WideZip
  , module GHC.Internal.Words, module GHC.Internal.Zip, module GHC.Internal.List, module Data.Foldable
  , map, (++), mapAccumL, mapAccumR
  ) where

import Data.Foldable
  ( all, and, any, concat, concatMap, elem, find, foldl, foldl', foldl1, foldr, foldr1, length, maximum, maximumBy
  , minimum, minimumBy, notElem, null, or, product, sum
  )
import Data.Traversable (mapAccumL, mapAccumR)
import GHC.Internal.Fusion (map, (++))
import GHC.Internal.List
  ( break, cycle, drop, dropWhile, filter, foldl1', head, init, iterate, iterate', last, lookup, repeat, replicate
  , reverse, scanl, scanl', scanl1, scanr, scanr1, span, splitAt, tail, take, takeWhile, uncons, unfoldr, (!!)
  )
import GHC.Internal.ListOperations
import GHC.Internal.Sort
import GHC.Internal.WideZip
import GHC.Internal.Words
import GHC.Internal.Zip
