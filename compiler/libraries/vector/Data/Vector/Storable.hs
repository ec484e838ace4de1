{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors in memory that C can use.
module Data.Vector.Storable
  ( Vector, MVector (..), Storable, unsafeCast, unsafeWith, isSameVector
  , unsafeFromForeignPtr, unsafeFromForeignPtr0, unsafeToForeignPtr, unsafeToForeignPtr0
#include "VectorExports.h"
  ) where

import Control.DeepSeq (NFData (..), NFData1 (..))
import Control.Monad.Primitive
import Control.Monad.ST (ST)
import Data.Data (Data (..))
import Data.Semigroup (Semigroup (..))
import Data.Vector.Generic (convert)
import Data.Vector.Generic qualified as G
import Data.Vector.Generic.Mutable qualified as GM
import Data.Vector.Storable.Mutable (MVector (..))
import Data.Vector.Storable.Mutable qualified as M
import Foreign.ForeignPtr (ForeignPtr, withForeignPtr)
import Foreign.Ptr (Ptr)
import Foreign.Storable (Storable)
import GHC.Exts qualified as Exts
import Prelude
  ( Bool, Either, Enum, Eq (..), IO, Int, Maybe, Monad (..), Monoid (..), Num (..), Ord (..), Ordering, Show (..)
  , Traversable, seq, ($!), (&&) )
import Text.Read (Read (..), readListPrecDefault)

-- | A mutable vector that nobody writes to any more.
newtype Vector a = Vector (MVector RealWorld a)

type Element = Storable

type instance G.Mutable Vector = MVector

instance Storable a => G.Vector Vector a where
  basicUnsafeFreeze (MVector count memory) = return (Vector (MVector count memory))
  basicUnsafeThaw (Vector (MVector count memory)) = return (MVector count memory)
  basicLength (Vector v) = GM.basicLength v
  basicUnsafeSlice start count (Vector v) = Vector (GM.basicUnsafeSlice start count v)
  basicUnsafeIndexM (Vector v) i = return $! unsafeInlineIO (GM.basicUnsafeRead v i)
  basicUnsafeCopy target source = G.basicUnsafeThaw source >>= GM.basicUnsafeCopy target
  elemseq _ = seq

instance NFData (Vector a) where
  rnf !_ = ()

instance NFData1 Vector where
  liftRnf _ !_ = ()

-- | The same bytes, as many elements of another type as fit.
unsafeCast :: (Storable a, Storable b) => Vector a -> Vector b
unsafeCast (Vector v) = Vector (M.unsafeCast v)

-- | Takes the offset and the length, in elements. The memory must not change afterwards.
unsafeFromForeignPtr :: Storable a => ForeignPtr a -> Int -> Int -> Vector a
unsafeFromForeignPtr memory offset count = Vector (M.unsafeFromForeignPtr memory offset count)

unsafeFromForeignPtr0 :: ForeignPtr a -> Int -> Vector a
unsafeFromForeignPtr0 memory count = Vector (MVector count memory)

unsafeToForeignPtr :: Vector a -> (ForeignPtr a, Int, Int)
unsafeToForeignPtr (Vector v) = M.unsafeToForeignPtr v

unsafeToForeignPtr0 :: Vector a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (Vector v) = M.unsafeToForeignPtr0 v

unsafeWith :: Vector a -> (Ptr a -> IO b) -> IO b
unsafeWith (Vector (MVector _ memory)) = withForeignPtr memory

isSameVector :: Vector a -> Vector a -> Bool
isSameVector (Vector (MVector count memory)) (Vector (MVector otherCount otherMemory)) =
  count == otherCount && memory == otherMemory

#define TYPE_NAME "Data.Vector.Storable.Vector"
#include "VectorFlavour.h"
