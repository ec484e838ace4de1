{-# LANGUAGE CPP, NoPolyKinds, TypeFamilies #-}

-- | Vectors of primitive elements. "Data.Vector.Unboxed" is built on them, and takes more types.
module Data.Vector.Primitive
  ( Vector (..), MVector (..), Prim
#include "VectorExports.h"
  ) where

import Control.DeepSeq (NFData (..), NFData1 (..))
import Control.Monad.Primitive
import Control.Monad.ST (ST)
import Data.Data (Data (..))
import Data.Primitive.ByteArray
import Data.Primitive.Types
import Data.Semigroup (Semigroup (..))
import Data.Vector.Generic (convert)
import Data.Vector.Generic qualified as G
import Data.Vector.Primitive.Mutable (MVector (..))
import GHC.Exts qualified as Exts
import Prelude
  ( Bool, Either, Enum, Eq (..), Int, Maybe, Monad (..), Monoid (..), Num (..), Ord (..), Ordering, Show (..)
  , Traversable, seq, undefined, ($!), (<$>) )
import Text.Read (Read (..), readListPrecDefault)

-- | The offset and the length, in elements.
data Vector a = Vector {-# UNPACK #-} !Int {-# UNPACK #-} !Int {-# UNPACK #-} !ByteArray

type Element = Prim

type instance G.Mutable Vector = MVector

instance Prim a => G.Vector Vector a where
  basicUnsafeFreeze (MVector offset count bytes) = Vector offset count <$> unsafeFreezeByteArray bytes
  basicUnsafeThaw (Vector offset count bytes) = MVector offset count <$> unsafeThawByteArray bytes
  basicLength (Vector _ count _) = count
  basicUnsafeSlice start count (Vector offset _ bytes) = Vector (offset + start) count bytes
  basicUnsafeIndexM (Vector offset _ bytes) i = return $! indexByteArray bytes (offset + i)
  basicUnsafeCopy (MVector to count target) (Vector from _ source) =
    copyByteArray target (to * size) source (from * size) (count * size)
    where
      size = sizeOf (undefined :: a)
  elemseq _ = seq

instance NFData (Vector a) where
  rnf !_ = ()

instance NFData1 Vector where
  liftRnf _ !_ = ()

#define TYPE_NAME "Data.Vector.Primitive.Vector"
#include "VectorFlavour.h"
