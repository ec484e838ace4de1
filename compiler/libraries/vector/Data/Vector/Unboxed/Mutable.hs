{-# LANGUAGE CPP #-}

-- | Mutable vectors of unboxed, strict elements.
module Data.Vector.Unboxed.Mutable
  ( MVector (..), IOVector, STVector, Unbox, PrimMonad, PrimState, RealWorld
  , zip, zip3, zip4, zip5, zip6, unzip, unzip3, unzip4, unzip5, unzip6
#include "MutableVectorExports.h"
  ) where

import Control.Monad.Primitive
import Data.Vector.Generic.Mutable qualified as G
import Data.Vector.Unboxed.Base (MVector (..), Unbox)
import Prelude (Bool, Int, Ord (..))

type Element = Unbox

-- A vector of tuples is a tuple of vectors, so zipping and unzipping copy nothing.

zip :: (Unbox a, Unbox b) => MVector s a -> MVector s b -> MVector s (a, b)
zip as bs = MV_2 size (unsafeTake size as) (unsafeTake size bs)
  where
    size = length as `min` length bs
{-# INLINE zip #-}

unzip :: (Unbox a, Unbox b) => MVector s (a, b) -> (MVector s a, MVector s b)
unzip (MV_2 _ as bs) = (as, bs)

zip3 :: (Unbox a, Unbox b, Unbox c) => MVector s a -> MVector s b -> MVector s c -> MVector s (a, b, c)
zip3 as bs cs = MV_3 size (unsafeTake size as) (unsafeTake size bs) (unsafeTake size cs)
  where
    size = length as `min` length bs `min` length cs
{-# INLINE zip3 #-}

unzip3 :: (Unbox a, Unbox b, Unbox c) => MVector s (a, b, c) -> (MVector s a, MVector s b, MVector s c)
unzip3 (MV_3 _ as bs cs) = (as, bs, cs)

zip4
  :: (Unbox a, Unbox b, Unbox c, Unbox d)
  => MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s (a, b, c, d)
zip4 as bs cs ds = MV_4 size (unsafeTake size as) (unsafeTake size bs) (unsafeTake size cs) (unsafeTake size ds)
  where
    size = length as `min` length bs `min` length cs `min` length ds
{-# INLINE zip4 #-}

unzip4
  :: (Unbox a, Unbox b, Unbox c, Unbox d)
  => MVector s (a, b, c, d) -> (MVector s a, MVector s b, MVector s c, MVector s d)
unzip4 (MV_4 _ as bs cs ds) = (as, bs, cs, ds)

zip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s e -> MVector s (a, b, c, d, e)
zip5 as bs cs ds es = MV_5 size (take size as) (take size bs) (take size cs) (take size ds) (take size es)
  where
    size = length as `min` length bs `min` length cs `min` length ds `min` length es
{-# INLINE zip5 #-}

unzip5
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e)
  => MVector s (a, b, c, d, e) -> (MVector s a, MVector s b, MVector s c, MVector s d, MVector s e)
unzip5 (MV_5 _ as bs cs ds es) = (as, bs, cs, ds, es)

zip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => MVector s a -> MVector s b -> MVector s c -> MVector s d -> MVector s e -> MVector s f
  -> MVector s (a, b, c, d, e, f)
zip6 as bs cs ds es fs =
  MV_6 size (take size as) (take size bs) (take size cs) (take size ds) (take size es) (take size fs)
  where
    size = length as `min` length bs `min` length cs `min` length ds `min` length es `min` length fs
{-# INLINE zip6 #-}

unzip6
  :: (Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f)
  => MVector s (a, b, c, d, e, f) -> (MVector s a, MVector s b, MVector s c, MVector s d, MVector s e, MVector s f)
unzip6 (MV_6 _ as bs cs ds es fs) = (as, bs, cs, ds, es, fs)

#include "MutableVectorFlavour.h"
