{-# LANGUAGE CPP #-}

-- | Operations on any vector. Those whose name starts with @unsafe@ check nothing.
module Data.Vector.Generic
  ( Vector (..), Mutable, Bundle, stream, streamR, unstream, unstreamR, concatNE, findIndexR, eq, cmp
  , showsPrec, readPrec, liftShowsPrec, liftReadsPrec, gfoldl, gunfold, dataCast, mkVecType, mkVecConstr, mkType
  , accumulate, unsafeAccumulate, update, unsafeUpdate, indexed, sequence, sequence_
  , zip, zip3, zip4, zip5, zip6, unzip, unzip3, unzip4, unzip5, unzip6
#include "VectorExports.h"
  ) where

import Data.Data (Constr, Data, DataType, Fixity (Prefix), Typeable, gcast1, mkConstr, mkDataType, mkNoRepType)
import Data.Vector.Generic.Base
import Data.Vector.Internal.Access
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Construct
import Data.Vector.Internal.Fold
import Data.Vector.Internal.Transform
import Data.Vector.Internal.Zip
import Prelude (Int, Maybe, Read, ReadS, Show, ShowS, String, shows, (.), (<$>))
import Text.Read qualified as Read

showsPrec :: (Vector v a, Show a) => Int -> v a -> ShowS
showsPrec _ = shows . toList

readPrec :: (Vector v a, Read a) => Read.ReadPrec (v a)
readPrec = fromList <$> Read.readPrec

liftShowsPrec :: Vector v a => (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> v a -> ShowS
liftShowsPrec _ showElements _ = showElements . toList

liftReadsPrec :: Vector v a => (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (v a)
liftReadsPrec _ readElements _ text = [(fromList xs, rest) | (xs, rest) <- readElements text]

-- | To generic traversals, a vector is @fromList@ applied to a list.
gfoldl
  :: (Vector v a, Data a) => (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> v a -> c (v a)
gfoldl apply embed v = embed fromList `apply` toList v

gunfold
  :: (Vector v a, Data a) => (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c (v a)
gunfold apply embed _ = apply (embed fromList)

dataCast :: (Vector v a, Data a, Typeable v, Typeable t) => (forall d. Data d => c (t d)) -> Maybe (c (v a))
dataCast x = gcast1 x

mkVecType, mkType :: String -> DataType
mkVecType name = mkDataType name [mkVecConstr name]
mkType = mkNoRepType

mkVecConstr :: String -> Constr
mkVecConstr name = mkConstr (mkVecType name) "fromList" [] Prefix
