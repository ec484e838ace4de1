-- | The class of mutable vectors.
module Data.Vector.Generic.Mutable.Base (MVector (..), overOffsets) where

import Control.Monad.Primitive

-- | No method checks its arguments.
class MVector v a where
  basicLength :: v s a -> Int

  -- | Takes the start and the length, and shares the memory.
  basicUnsafeSlice :: Int -> Int -> v s a -> v s a

  basicOverlaps :: v s a -> v s a -> Bool
  basicUnsafeNew :: PrimMonad m => Int -> m (v (PrimState m) a)

  -- | Makes a new vector safe to read, as by zeroing it.
  basicInitialize :: PrimMonad m => v (PrimState m) a -> m ()

  basicUnsafeReplicate :: PrimMonad m => Int -> a -> m (v (PrimState m) a)
  basicUnsafeReplicate count x = basicUnsafeNew count >>= \target -> basicSet target x >> return target

  basicUnsafeRead :: PrimMonad m => v (PrimState m) a -> Int -> m a
  basicUnsafeWrite :: PrimMonad m => v (PrimState m) a -> Int -> a -> m ()

  -- | Drops the references to the elements, if there are any.
  basicClear :: PrimMonad m => v (PrimState m) a -> m ()
  basicClear _ = return ()

  basicSet :: PrimMonad m => v (PrimState m) a -> a -> m ()
  basicSet !target x = overOffsets (basicLength target) (\i -> basicUnsafeWrite target i x)

  -- | Takes the target first. The two have the same length and do not overlap.
  basicUnsafeCopy :: PrimMonad m => v (PrimState m) a -> v (PrimState m) a -> m ()
  basicUnsafeCopy !target !source =
    overOffsets (basicLength source) (\i -> basicUnsafeRead source i >>= basicUnsafeWrite target i)

  -- | Likewise, but they may overlap.
  basicUnsafeMove :: PrimMonad m => v (PrimState m) a -> v (PrimState m) a -> m ()
  basicUnsafeMove target source
    | basicOverlaps target source = basicUnsafeGrow source 0 >>= basicUnsafeCopy target
    | otherwise = basicUnsafeCopy target source

  -- | A copy with so many more elements at its end.
  basicUnsafeGrow :: PrimMonad m => v (PrimState m) a -> Int -> m (v (PrimState m) a)
  basicUnsafeGrow source extra = do
    target <- basicUnsafeNew (basicLength source + extra)
    basicUnsafeCopy (basicUnsafeSlice 0 (basicLength source) target) source
    return target

-- | Runs the action on each number from zero up to, but not including, the count.
overOffsets :: Monad m => Int -> (Int -> m b) -> m ()
overOffsets !count action = go 0
  where
    go !i = if i < count then action i >> go (i + 1) else return ()
{-# INLINE overOffsets #-}
