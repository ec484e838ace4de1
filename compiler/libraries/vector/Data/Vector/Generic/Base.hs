{-# LANGUAGE TypeFamilyDependencies #-}

-- | The class of immutable vectors.
module Data.Vector.Generic.Base (Vector (..), Mutable) where

import Control.Monad.Primitive
import Data.Kind (Type)
import Data.Vector.Generic.Mutable.Base (MVector, overOffsets)
import Data.Vector.Generic.Mutable.Base qualified as M

type family Mutable (v :: Type -> Type) = (mv :: Type -> Type -> Type) | mv -> v

-- | No method checks its arguments.
class MVector (Mutable v) a => Vector v a where
  basicUnsafeFreeze :: PrimMonad m => Mutable v (PrimState m) a -> m (v a)
  basicUnsafeThaw :: PrimMonad m => v a -> m (Mutable v (PrimState m) a)
  basicLength :: v a -> Int

  -- | Takes the start and the length, and shares the memory.
  basicUnsafeSlice :: Int -> Int -> v a -> v a

  -- | The monad lets the caller have the element looked up without having it evaluated.
  basicUnsafeIndexM :: Monad m => v a -> Int -> m a

  basicUnsafeCopy :: PrimMonad m => Mutable v (PrimState m) a -> v a -> m ()
  basicUnsafeCopy !target !source =
    overOffsets (basicLength source) (\i -> basicUnsafeIndexM source i >>= M.basicUnsafeWrite target i)

  -- | Evaluates an element as far as storing it would. The vector only gives the type.
  elemseq :: v a -> a -> b -> b
  elemseq _ _ result = result
