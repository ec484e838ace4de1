-- | Lengths, indexing, slices, and conversion to and from mutable vectors.
module Data.Vector.Internal.Access
  ( length, null, head, last, take, drop, onStream, (!), unsafeIndex, (!?), unsafeHead, unsafeLast, indexM, unsafeIndexM
  , headM, lastM, unsafeHeadM, unsafeLastM, slice, unsafeSlice, init, tail, unsafeInit, unsafeTail, unsafeTake
  , unsafeDrop, splitAt, uncons, unsnoc, freeze, unsafeFreeze, thaw, unsafeThaw, copy, unsafeCopy, createT, modify
  , force
  ) where

import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Vector.Fusion.Util
import Data.Vector.Generic.Base
import Data.Vector.Generic.Mutable qualified as M
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Check
import Data.Vector.Internal.Stream qualified as S
import Prelude hiding (drop, head, init, last, length, null, splitAt, tail, take)

infixl 9 !, !?

length :: Vector v a => v a -> Int
length v = basicLength v
{-# INLINE [1] length #-}

null :: Vector v a => v a -> Bool
null v = length v == 0
{-# INLINE null #-}

head, last :: Vector v a => v a -> a
head v = v ! 0
last v = v ! (length v - 1)
{-# INLINE [1] head #-}
{-# INLINE [1] last #-}

take, drop :: Vector v a => Int -> v a -> v a
take count v = unsafeTake (max 0 (min count (length v))) v
drop count v = unsafeDrop (max 0 (min count (length v))) v
{-# INLINE [1] take #-}
{-# INLINE [1] drop #-}

{-# RULES
"vector length/unstream" forall source. length (unstream source) = S.length (unBundle source)
"vector head/unstream" forall source.
  head (unstream source) = S.foldr const (failure "head" "empty stream") (unBundle source)
"vector take/unstream" forall count source. take count (unstream source) = unstream (onStream (S.take count) source)
"vector stream/take" forall count v. stream (take count v) = onStream (S.take count) (stream v)
"vector stream/drop" forall count v. stream (drop count v) = onStream (S.drop count) (stream v)
  #-}

onStream :: (S.Stream a -> S.Stream a) -> Bundle v a -> Bundle v a
onStream f (Bundle source) = Bundle (f source)
{-# INLINE onStream #-}

(!), unsafeIndex :: Vector v a => v a -> Int -> a
v ! i = checkIndex "(!)" i (basicLength v) (unsafeIndex v i)
unsafeIndex v i = unBox (basicUnsafeIndexM v i)
{-# INLINE (!) #-}
{-# INLINE unsafeIndex #-}

(!?) :: Vector v a => v a -> Int -> Maybe a
v !? i = if inRange i (basicLength v) then basicUnsafeIndexM v i else Nothing
{-# INLINE (!?) #-}

unsafeHead, unsafeLast :: Vector v a => v a -> a
unsafeHead v = unsafeIndex v 0
unsafeLast v = unsafeIndex v (length v - 1)
{-# INLINE unsafeHead #-}
{-# INLINE unsafeLast #-}

-- | Looks the element up at once, without evaluating it, so that the result does not keep the vector alive.
indexM, unsafeIndexM :: (Vector v a, Monad m) => v a -> Int -> m a
indexM v i = checkIndex "indexM" i (length v) (unsafeIndexM v i)
unsafeIndexM v i = case basicUnsafeIndexM v i of Box x -> return x
{-# INLINE indexM #-}
{-# INLINE unsafeIndexM #-}

headM, lastM, unsafeHeadM, unsafeLastM :: (Vector v a, Monad m) => v a -> m a
headM v = indexM v 0
lastM v = indexM v (length v - 1)
unsafeHeadM v = unsafeIndexM v 0
unsafeLastM v = unsafeIndexM v (length v - 1)
{-# INLINE headM #-}
{-# INLINE lastM #-}
{-# INLINE unsafeHeadM #-}
{-# INLINE unsafeLastM #-}

-- | Takes the start and the length. A slice shares its memory with the whole.
slice, unsafeSlice :: Vector v a => Int -> Int -> v a -> v a
slice start count v = checkSlice "slice" start count (length v) (unsafeSlice start count v)
unsafeSlice start count v = basicUnsafeSlice start count v
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

init, tail, unsafeInit, unsafeTail :: Vector v a => v a -> v a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail v = unsafeDrop 1 v
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}

unsafeTake, unsafeDrop :: Vector v a => Int -> v a -> v a
unsafeTake count v = unsafeSlice 0 count v
unsafeDrop count v = unsafeSlice count (length v - count) v
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

splitAt :: Vector v a => Int -> v a -> (v a, v a)
splitAt count !v = (take count v, drop count v)
{-# INLINE splitAt #-}

uncons :: Vector v a => v a -> Maybe (a, v a)
uncons v = (, unsafeTail v) <$> v !? 0
{-# INLINE uncons #-}

unsnoc :: Vector v a => v a -> Maybe (v a, a)
unsnoc v = (unsafeInit v,) <$> v !? (length v - 1)
{-# INLINE unsnoc #-}

freeze, unsafeFreeze :: (PrimMonad m, Vector v a) => Mutable v (PrimState m) a -> m (v a)
freeze source = stToPrim (freezing (M.clone source))
unsafeFreeze source = stToPrim (basicUnsafeFreeze source)
{-# INLINE freeze #-}
{-# INLINE unsafeFreeze #-}

thaw, unsafeThaw :: (PrimMonad m, Vector v a) => v a -> m (Mutable v (PrimState m) a)
thaw source = stToPrim (M.unsafeNew (length source) >>= \target -> target <$ unsafeCopy target source)
unsafeThaw source = stToPrim (basicUnsafeThaw source)
{-# INLINE thaw #-}
{-# INLINE unsafeThaw #-}

copy, unsafeCopy :: (PrimMonad m, Vector v a) => Mutable v (PrimState m) a -> v a -> m ()
copy target source = check "copy" "length mismatch" (M.length target == length source) (unsafeCopy target source)
unsafeCopy target source = stToPrim (basicUnsafeCopy target source)
{-# INLINE copy #-}
{-# INLINE unsafeCopy #-}

createT :: (Traversable f, Vector v a) => (forall s. ST s (f (Mutable v s a))) -> f (v a)
createT action = runST (action >>= traverse unsafeFreeze)
{-# INLINE createT #-}

-- | Changes a copy.
modify :: Vector v a => (forall s. Mutable v s a -> ST s ()) -> v a -> v a
modify change v = create (thaw v >>= \target -> target <$ change target)
{-# INLINE modify #-}

-- | A copy, which does not keep alive the vector that this one was sliced from.
force :: Vector v a => v a -> v a
force v = create (thaw v)
{-# INLINE force #-}
