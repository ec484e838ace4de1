{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of unboxed, strict elements.
module Data.Vector.Unboxed
  ( Vector, MVector (..), Unbox, accumulate, unsafeAccumulate, update, unsafeUpdate, indexed
  , zip, zip3, zip4, zip5, zip6, unzip, unzip3, unzip4, unzip5, unzip6
#include "VectorExports.h"
  ) where

import Control.DeepSeq (NFData (..), NFData1 (..))
import Control.Monad.Primitive
import Control.Monad.ST (ST)
import Data.Data (Data (..))
import Data.Semigroup (Semigroup (..))
import Data.Vector.Generic (convert)
import Data.Vector.Generic qualified as G
import Data.Vector.Unboxed.Base (MVector (..), Unbox, Vector (..))
import GHC.Exts qualified as Exts
import Prelude
  ( Bool, Either, Enum, Eq (..), Int, Maybe, Monad (..), Monoid (..), Num (..), Ord (..), Ordering, Show (..)
  , Traversable )
import Text.Read (Read (..), readListPrecDefault)

type Element = Unbox

instance NFData (Vector a) where
  rnf !_ = ()

instance NFData1 Vector where
  liftRnf _ !_ = ()

-- A vector of tuples is a tuple of vectors, so zipping and unzipping copy nothing.

zip :: (Unbox a, Unbox b) => Vector a -> Vector b -> Vector (a, b)
zip as bs = V_2 size (unsafeTake size as) (unsafeTake size bs)
  where
    size = length as `min` length bs
{-# INLINE [1] zip #-}

unzip :: (Unbox a, Unbox b) => Vector (a, b) -> (Vector a, Vector b)
unzip (V_2 _ as bs) = (as, bs)

zip3 :: (Unbox a, Unbox b, Unbox c) => Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 as bs cs = V_3 size (unsafeTake size as) (unsafeTake size bs) (unsafeTake size cs)
  where
    size = length as `min` length bs `min` length cs
{-# INLINE [1] zip3 #-}

unzip3 :: (Unbox a, Unbox b, Unbox c) => Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 (V_3 _ as bs cs) = (as, bs, cs)

zip4 :: (Unbox a, Unbox b, Unbox c, Unbox d) => Vector a -> Vector b -> Vector c -> Vector d -> Vector (a, b, c, d)
zip4 as bs cs ds = V_4 size (unsafeTake size as) (unsafeTake size bs) (unsafeTake size cs) (unsafeTake size ds)
  where
    size = length as `min` length bs `min` length cs `min` length ds
{-# INLINE [1] zip4 #-}

unzip4 :: (Unbox a, Unbox b, Unbox c, Unbox d) => Vector (a, b, c, d) -> (Vector a, Vector b, Vector c, Vector d)
unzip4 (V_4 _ as bs cs ds) = (as, bs, cs, ds)

zip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector (a, b, c, d, e)
zip5 as bs cs ds es = V_5 size (take size as) (take size bs) (take size cs) (take size ds) (take size es)
  where
    size = length as `min` length bs `min` length cs `min` length ds `min` length es
{-# INLINE [1] zip5 #-}

unzip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => Vector (a, b, c, d, e) -> (Vector a, Vector b, Vector c, Vector d, Vector e)
unzip5 (V_5 _ as bs cs ds es) = (as, bs, cs, ds, es)

zip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector (a, b, c, d, e, f)
zip6 as bs cs ds es fs =
  V_6 size (take size as) (take size bs) (take size cs) (take size ds) (take size es) (take size fs)
  where
    size = length as `min` length bs `min` length cs `min` length ds `min` length es `min` length fs
{-# INLINE [1] zip6 #-}

unzip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => Vector (a, b, c, d, e, f) -> (Vector a, Vector b, Vector c, Vector d, Vector e, Vector f)
unzip6 (V_6 _ as bs cs ds es fs) = (as, bs, cs, ds, es, fs)

{-# RULES
"vector stream/zip" forall as bs. G.stream (zip as bs) = G.stream (G.zip as bs)
"vector stream/zip3" forall as bs cs. G.stream (zip3 as bs cs) = G.stream (G.zip3 as bs cs)
  #-}

#define TYPE_NAME "Data.Vector.Unboxed.Vector"
#define HAS_TUPLES
#include "VectorFlavour.h"
