{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of boxed, lazy elements.
module Data.Vector
  ( Vector, MVector, catMaybes, sequence, sequence_, fromArray, toArray
  , accumulate, unsafeAccumulate, update, unsafeUpdate, indexed
  , zip, zip3, zip4, zip5, zip6, unzip, unzip3, unzip4, unzip5, unzip6
#include "VectorExports.h"
  ) where

import Control.Applicative (Alternative, Applicative (..))
import Control.Applicative qualified as Applicative
import Control.DeepSeq (NFData (..), NFData1 (..), deepseq)
import Control.Monad (MonadPlus)
import Control.Monad.Fix (MonadFix (..))
import Control.Monad.Primitive
import Control.Monad.ST (ST)
import Control.Monad.Zip (MonadZip (..))
import Data.Data (Data (..))
import Data.Foldable qualified as Foldable
import Data.Functor.Classes (Eq1 (..), Ord1 (..), Read1 (..), Show1 (..))
import Data.Kind (Constraint)
import Data.Primitive.Array qualified as A
import Data.Semigroup (Semigroup (..))
import Data.Vector.Generic (convert)
import Data.Vector.Generic qualified as G
import Data.Vector.Mutable (MVector (..))
import GHC.Exts qualified as Exts
import Prelude
  ( Bool, Either, Enum, Eq (..), Foldable, Functor (..), Int, Maybe, Monad (..), MonadFail (..), Monoid (..), Num (..)
  , Ord (..), Ordering, Show (..), Traversable (traverse), id, otherwise, (&&), (.), (<$>) )
import Text.Read (Read (..), readListPrecDefault)

-- | The offset and the length.
data Vector a = Vector {-# UNPACK #-} !Int {-# UNPACK #-} !Int {-# UNPACK #-} !(A.Array a)

type Element a = () :: Constraint

type instance G.Mutable Vector = MVector

instance G.Vector Vector a where
  basicUnsafeFreeze (MVector offset count cells) = Vector offset count <$> A.unsafeFreezeArray cells
  basicUnsafeThaw (Vector offset count cells) = MVector offset count <$> A.unsafeThawArray cells
  basicLength (Vector _ count _) = count
  basicUnsafeSlice start count (Vector offset _ cells) = Vector (offset + start) count cells
  basicUnsafeIndexM (Vector offset _ cells) i = A.indexArrayM cells (offset + i)
  basicUnsafeCopy (MVector to count target) (Vector from _ source) = A.copyArray target to source from count

instance NFData a => NFData (Vector a) where
  rnf = foldr deepseq ()

instance NFData1 Vector where
  liftRnf reduce = foldl' (\_ x -> reduce x) ()

instance Functor Vector where
  fmap = map

instance Applicative Vector where
  pure = singleton
  fs <*> xs = concatMap (`map` xs) fs

instance Monad Vector where
  xs >>= f = concatMap f xs

instance MonadFail Vector where
  fail _ = empty

instance Alternative Vector where
  empty = empty
  (<|>) = (++)

instance MonadPlus Vector

instance MonadZip Vector where
  mzipWith = zipWith
  munzip = unzip

instance MonadFix Vector where
  mfix f = fromList (mfix (toList . f))

instance Foldable Vector where
  foldr = foldr
  foldr' = foldr'
  foldl = foldl
  foldl' = foldl'
  foldr1 = foldr1
  foldl1 = foldl1
  toList = toList
  length = length
  null = null
  elem = elem
  maximum = maximum
  minimum = minimum
  sum = sum
  product = product

instance Traversable Vector where
  traverse f v = fromListN (length v) <$> traverse f (toList v)

instance Eq1 Vector where
  liftEq = eqBy

instance Ord1 Vector where
  liftCompare = cmpBy

instance Show1 Vector where
  liftShowsPrec = G.liftShowsPrec

instance Read1 Vector where
  liftReadsPrec = G.liftReadsPrec

fromArray :: A.Array a -> Vector a
fromArray cells = Vector 0 (A.sizeofArray cells) cells

toArray :: Vector a -> A.Array a
toArray (Vector offset count cells)
  | offset == 0 && count == A.sizeofArray cells = cells
  | otherwise = A.cloneArray cells offset count

catMaybes :: Vector (Maybe a) -> Vector a
catMaybes v = mapMaybe id v
{-# INLINE catMaybes #-}

sequence :: Monad m => Vector (m a) -> m (Vector a)
sequence = G.sequence
{-# INLINE sequence #-}

sequence_ :: Monad m => Vector (m a) -> m ()
sequence_ = G.sequence_
{-# INLINE sequence_ #-}

zip :: Vector a -> Vector b -> Vector (a, b)
zip = G.zip
{-# INLINE zip #-}

unzip :: Vector (a, b) -> (Vector a, Vector b)
unzip = G.unzip
{-# INLINE unzip #-}

zip3 :: Vector a -> Vector b -> Vector c -> Vector (a, b, c)
zip3 = G.zip3
{-# INLINE zip3 #-}

unzip3 :: Vector (a, b, c) -> (Vector a, Vector b, Vector c)
unzip3 = G.unzip3
{-# INLINE unzip3 #-}

zip4 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector (a, b, c, d)
zip4 = G.zip4
{-# INLINE zip4 #-}

unzip4 :: Vector (a, b, c, d) -> (Vector a, Vector b, Vector c, Vector d)
unzip4 = G.unzip4
{-# INLINE unzip4 #-}

zip5 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector (a, b, c, d, e)
zip5 = G.zip5
{-# INLINE zip5 #-}

unzip5 :: Vector (a, b, c, d, e) -> (Vector a, Vector b, Vector c, Vector d, Vector e)
unzip5 = G.unzip5
{-# INLINE unzip5 #-}

zip6 :: Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f -> Vector (a, b, c, d, e, f)
zip6 = G.zip6
{-# INLINE zip6 #-}

unzip6 :: Vector (a, b, c, d, e, f) -> (Vector a, Vector b, Vector c, Vector d, Vector e, Vector f)
unzip6 = G.unzip6
{-# INLINE unzip6 #-}

#define TYPE_NAME "Data.Vector.Vector"
#define HAS_TUPLES
#include "VectorFlavour.h"
