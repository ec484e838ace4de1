-- | The class of mutable arrays, what works on all of them, and its boxed instances.
module Data.Array.Internal.Mutable
  ( MArray (..), IOArray (..), arrEleBottom, readArray, writeArray, newListArray, getElems, getAssocs
  , mapArray, mapIndices, generateArray, writeAll, accumulateAll
  ) where

import Control.Monad (foldM, forM_, zipWithM_)
import Control.Monad.ST (ST, stToIO)
import Control.Monad.ST.Lazy qualified as Lazy
import GHC.Arr hiding (arrEleBottom)
import GHC.IOArray (IOArray (..))

-- | Arrays of kind @a@ with elements @e@ that can be changed in the monad @m@. An instance defines 'newArray' or
-- 'unsafeNewArray_'.
class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: Ix i => a i e -> m Int

  newArray :: Ix i => (i, i) -> e -> m (a i e)
  newArray limits x = generateArray limits (\_ -> return x)
  {-# INLINE newArray #-}

  -- | The elements are undefined if they are boxed, and zero if not.
  newArray_ :: Ix i => (i, i) -> m (a i e)
  newArray_ limits = newArray limits arrEleBottom

  unsafeNewArray_ :: Ix i => (i, i) -> m (a i e)
  unsafeNewArray_ limits = newArray limits arrEleBottom

  -- | By offset from zero, unchecked, as is 'unsafeWrite'.
  unsafeRead :: Ix i => a i e -> Int -> m e
  unsafeWrite :: Ix i => a i e -> Int -> e -> m ()

arrEleBottom :: a
arrEleBottom = errorWithoutStackTrace "MArray: undefined array element"
{-# NOINLINE arrEleBottom #-}

instance MArray (STArray s) e (ST s) where
  getBounds mutable = return $! boundsSTArray mutable
  getNumElements mutable = return $! numElementsSTArray mutable
  newArray = newSTArray
  unsafeRead = unsafeReadSTArray
  unsafeWrite = unsafeWriteSTArray

instance MArray (STArray s) e (Lazy.ST s) where
  getBounds = Lazy.strictToLazyST . getBounds
  getNumElements = Lazy.strictToLazyST . getNumElements
  newArray limits = Lazy.strictToLazyST . newArray limits
  unsafeRead mutable = Lazy.strictToLazyST . unsafeRead mutable
  unsafeWrite mutable i = Lazy.strictToLazyST . unsafeWrite mutable i

instance MArray IOArray e IO where
  getBounds (IOArray mutable) = stToIO (getBounds mutable)
  getNumElements (IOArray mutable) = stToIO (getNumElements mutable)
  newArray limits x = IOArray <$> stToIO (newArray limits x)
  unsafeRead (IOArray mutable) i = stToIO (unsafeRead mutable i)
  unsafeWrite (IOArray mutable) i x = stToIO (unsafeWrite mutable i x)

offsetIn :: (MArray a e m, Ix i) => a i e -> i -> (Int -> m b) -> m b
offsetIn mutable i continue = do
  limits <- getBounds mutable
  size <- getNumElements mutable
  continue (safeIndex limits size i)
{-# INLINE offsetIn #-}

readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray mutable i = offsetIn mutable i (unsafeRead mutable)
{-# INLINE readArray #-}

writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray mutable i x = offsetIn mutable i (\offset -> unsafeWrite mutable offset x)
{-# INLINE writeArray #-}

-- | Computes each element from its offset.
generateArray :: (MArray a e m, Ix i) => (i, i) -> (Int -> m e) -> m (a i e)
generateArray limits element = do
  mutable <- unsafeNewArray_ limits
  forM_ [0 .. safeRangeSize limits - 1] (\offset -> element offset >>= unsafeWrite mutable offset)
  return mutable
{-# INLINE generateArray #-}

writeAll :: (MArray a e m, Ix i) => [(Int, e)] -> a i e -> m (a i e)
writeAll entries mutable = forM_ entries (uncurry (unsafeWrite mutable)) >> return mutable
{-# INLINE writeAll #-}

accumulateAll :: (MArray a e m, Ix i) => (e -> x -> e) -> [(Int, x)] -> a i e -> m (a i e)
accumulateAll combine entries mutable = forM_ entries update >> return mutable
  where
    update (offset, x) = unsafeRead mutable offset >>= \old -> unsafeWrite mutable offset $! combine old x
{-# INLINE accumulateAll #-}

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray limits xs = do
  mutable <- newArray_ limits
  zipWithM_ (unsafeWrite mutable) [0 .. safeRangeSize limits - 1] xs
  return mutable
{-# INLINE newListArray #-}

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems mutable = do
  size <- getNumElements mutable
  foldM (\later back -> (: later) <$> unsafeRead mutable (size - back)) [] [1 .. size]

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs mutable = zip . range <$> getBounds mutable <*> getElems mutable

mapArray :: (MArray a e' m, MArray a e m, Ix i) => (e' -> e) -> a i e' -> m (a i e)
mapArray f source = getBounds source >>= \limits -> generateArray limits (fmap f . unsafeRead source)

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits origin source = do
  target <- newArray_ limits
  forM_ (range limits) (\i -> readArray source (origin i) >>= writeArray target i)
  return target
