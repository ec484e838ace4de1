-- | From vectors to streams and back, and the rules that remove a vector that is only streamed.
module Data.Vector.Internal.Bundle
  ( Bundle (..), Feed (..), stream, streamR, unstream, unstreamR, elements, backwards, collect, collectBackwards
  , collectM, create, freezing
  ) where

import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Kind (Type)
import Data.Vector.Fusion.Util (Box (..))
import Data.Vector.Generic.Base
import Data.Vector.Generic.Mutable qualified as M
import Data.Vector.Internal.Stream (Size (..), Stream (..))
import Data.Vector.Internal.Stream qualified as S

-- | A stream that came from, or goes to, a vector of kind @v@.
newtype Bundle (v :: Type -> Type) a = Bundle {unBundle :: Stream a}

stream, streamR :: Vector v a => v a -> Bundle v a
stream !v = Bundle (Indexed (basicLength v) (\i -> basicUnsafeIndexM v i))
streamR !v = Bundle (Indexed (basicLength v) (\i -> basicUnsafeIndexM v (basicLength v - 1 - i)))
{-# INLINE [1] stream #-}
{-# INLINE [1] streamR #-}

unstream, unstreamR :: Vector v a => Bundle v a -> v a
unstream (Bundle source) = create (store source)
unstreamR (Bundle source) = create (store source >>= \target -> target <$ M.reverse target)
{-# INLINE [1] unstream #-}
{-# INLINE [1] unstreamR #-}

reversed :: forall v a. Vector v a => Bundle v a -> Bundle v a
reversed (Bundle (Indexed count at)) = Bundle (Indexed count (\i -> at (count - 1 - i)))
reversed (Bundle source) = streamR (create (store source) :: v a)
{-# INLINE [1] reversed #-}

{-# RULES
"vector stream/unstream" forall source. stream (unstream source) = source
"vector streamR/unstream" forall source. streamR (unstream source) = reversed source
"vector streamR/unstreamR" forall source. streamR (unstreamR source) = source
  #-}

elements, backwards :: Vector v a => v a -> Stream a
elements v = unBundle (stream v)
backwards v = unBundle (streamR v)
{-# INLINE elements #-}
{-# INLINE backwards #-}

collect, collectBackwards :: Vector v a => Stream a -> v a
collect source = unstream (Bundle source)
collectBackwards source = unstreamR (Bundle source)
{-# INLINE collect #-}
{-# INLINE collectBackwards #-}

-- | Freezes the result without copying it.
create :: Vector v a => (forall s. ST s (Mutable v s a)) -> v a
create action = runST (action >>= basicUnsafeFreeze)
{-# INLINE create #-}

freezing :: (PrimMonad m, Vector v a) => m (Mutable v (PrimState m) a) -> m (v a)
freezing action = action >>= \target -> stToPrim (basicUnsafeFreeze target)
{-# INLINE freezing #-}

store :: M.MVector v a => Stream a -> ST s (v s a)
store (Indexed count at) = M.generateM count (\i -> case at i of Box x -> return x)
store source = fill (S.size source) (Feed (\step start -> S.foldM' step start source))
{-# INLINE [1] store #-}

-- | Elements that come with effects, as a left fold.
newtype Feed m a = Feed (forall t. (t -> a -> m t) -> t -> m t)

-- | A vector with room to spare, and how much of it is used.
data Buffer v = Buffer !v !Int

fill :: (PrimMonad m, M.MVector v a) => Size -> Feed m a -> m (v (PrimState m) a)
fill size (Feed feed) = case S.atMost size of
  AtMost room -> do
    target <- M.unsafeNew room
    used <- feed (\ !i x -> M.unsafeWrite target i x >> (return $! i + 1)) 0
    return $! M.unsafeTake used target
  _ -> do
    initial <- M.unsafeNew 4
    Buffer target used <- feed push (Buffer initial 0)
    return $! M.unsafeTake used target
  where
    push (Buffer target used) x = do
      roomy <- if used < M.length target then return target else stToPrim (doubled target)
      M.unsafeWrite roomy used x
      return $! Buffer roomy (used + 1)
{-# INLINE [1] fill #-}

doubled :: M.MVector v a => v s a -> ST s (v s a)
doubled target = M.unsafeGrow target (M.length target)

-- | A monad may run the rest of its computation many times, so the elements are gathered in a list first.
-- Rules use a mutable vector for 'IO' and 'ST', which do not.
collectM :: (Monad m, Vector v a) => Size -> Feed m a -> m (v a)
collectM _ (Feed feed) = fromReversed <$> feed (\later x -> return (x : later)) []
{-# INLINE [1] collectM #-}

fromReversed :: Vector v a => [a] -> v a
fromReversed xs = create $ do
  let count = length xs
  target <- M.unsafeNew count
  target <$ S.foldM' (\i x -> (i - 1) <$ M.unsafeWrite target i x) (count - 1) (S.fromList xs)

collectIO :: Vector v a => Size -> Feed IO a -> IO (v a)
collectIO size feed = freezing (fill size feed)
{-# INLINE [1] collectIO #-}

collectST :: Vector v a => Size -> Feed (ST s) a -> ST s (v a)
collectST size feed = freezing (fill size feed)
{-# INLINE [1] collectST #-}

{-# RULES
"vector collectM/IO" collectM = collectIO
"vector collectM/ST" collectM = collectST
  #-}
