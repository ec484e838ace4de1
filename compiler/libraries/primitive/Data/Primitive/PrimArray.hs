{-# LANGUAGE AllowAmbiguousTypes, MagicHash, NoPolyKinds, TypeFamilies #-}

-- | Arrays of unboxed elements, without bounds checks. Offsets and lengths count elements.
module Data.Primitive.PrimArray
  ( PrimArray (..), MutablePrimArray (..), newPrimArray, newPinnedPrimArray, newAlignedPinnedPrimArray
  , resizeMutablePrimArray, shrinkMutablePrimArray, readPrimArray, writePrimArray, indexPrimArray
  , freezePrimArray, thawPrimArray, runPrimArray, unsafeFreezePrimArray, unsafeThawPrimArray
  , copyPrimArray, copyMutablePrimArray, copyPrimArrayToPtr, copyMutablePrimArrayToPtr
  , clonePrimArray, cloneMutablePrimArray, setPrimArray, sameMutablePrimArray
  , getSizeofMutablePrimArray, sizeofMutablePrimArray, sizeofPrimArray, primArrayContents, mutablePrimArrayContents
  , isPrimArrayPinned, isMutablePrimArrayPinned, primArrayToList, primArrayFromList, primArrayFromListN
  , foldrPrimArray, foldrPrimArray', foldlPrimArray, foldlPrimArray', foldlPrimArrayM'
  , traversePrimArray_, itraversePrimArray_, emptyPrimArray, mapPrimArray, imapPrimArray
  , generatePrimArray, replicatePrimArray, filterPrimArray, mapMaybePrimArray
  , traversePrimArray, itraversePrimArray, generatePrimArrayA, replicatePrimArrayA, filterPrimArrayA, mapMaybePrimArrayA
  , traversePrimArrayP, itraversePrimArrayP, generatePrimArrayP, replicatePrimArrayP, filterPrimArrayP
  , mapMaybePrimArrayP
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Control.Monad (foldM, forM_)
import Control.Monad.Primitive
import Control.Monad.ST (ST, runST)
import Data.Foldable (foldl', traverse_)
import Data.Maybe (catMaybes)
import Data.Primitive.ByteArray
import Data.Primitive.Internal.List
import Data.Primitive.Types
import Foreign.Ptr (castPtr)
import GHC.Exts (IsList (..), build)

data PrimArray a = PrimArray ByteArray#

data MutablePrimArray s a = MutablePrimArray (MutableByteArray# s)

typed :: ByteArray -> PrimArray a
typed (ByteArray bytes) = PrimArray bytes

untyped :: PrimArray a -> ByteArray
untyped (PrimArray bytes) = ByteArray bytes

typedMutable :: Monad m => m (MutableByteArray s) -> m (MutablePrimArray s a)
typedMutable action = action >>= \(MutableByteArray bytes) -> return (MutablePrimArray bytes)

untypedMutable :: MutablePrimArray s a -> MutableByteArray s
untypedMutable (MutablePrimArray bytes) = MutableByteArray bytes

-- | The bytes that so many elements take.
bytesOf :: forall a. Prim a => Int -> Int
bytesOf count = count * sizeOf (undefined :: a)

newPrimArray, newPinnedPrimArray, newAlignedPinnedPrimArray
  :: forall m a. (PrimMonad m, Prim a) => Int -> m (MutablePrimArray (PrimState m) a)
newPrimArray count = typedMutable (newByteArray (bytesOf @a count))
newPinnedPrimArray count = typedMutable (newPinnedByteArray (bytesOf @a count))
newAlignedPinnedPrimArray count =
  typedMutable (newAlignedPinnedByteArray (bytesOf @a count) (alignment (undefined :: a)))

resizeMutablePrimArray
  :: forall m a. (PrimMonad m, Prim a)
  => MutablePrimArray (PrimState m) a -> Int -> m (MutablePrimArray (PrimState m) a)
resizeMutablePrimArray target count = typedMutable (resizeMutableByteArray (untypedMutable target) (bytesOf @a count))

shrinkMutablePrimArray :: forall m a. (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> m ()
shrinkMutablePrimArray target count = shrinkMutableByteArray (untypedMutable target) (bytesOf @a count)

readPrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> m a
readPrimArray source = readByteArray (untypedMutable source)

writePrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> a -> m ()
writePrimArray target = writeByteArray (untypedMutable target)

setPrimArray :: (Prim a, PrimMonad m) => MutablePrimArray (PrimState m) a -> Int -> Int -> a -> m ()
setPrimArray target = setByteArray (untypedMutable target)

indexPrimArray :: Prim a => PrimArray a -> Int -> a
indexPrimArray source = indexByteArray (untyped source)

unsafeFreezePrimArray :: PrimMonad m => MutablePrimArray (PrimState m) a -> m (PrimArray a)
unsafeFreezePrimArray source = typed <$> unsafeFreezeByteArray (untypedMutable source)

unsafeThawPrimArray :: PrimMonad m => PrimArray a -> m (MutablePrimArray (PrimState m) a)
unsafeThawPrimArray source = typedMutable (unsafeThawByteArray (untyped source))

runPrimArray :: (forall s. ST s (MutablePrimArray s a)) -> PrimArray a
runPrimArray action = runST (action >>= unsafeFreezePrimArray)
{-# INLINE runPrimArray #-}

thawPrimArray :: forall m a. (PrimMonad m, Prim a) => PrimArray a -> Int -> Int -> m (MutablePrimArray (PrimState m) a)
thawPrimArray source start count = typedMutable (thawByteArray (untyped source) (bytesOf @a start) (bytesOf @a count))

cloneMutablePrimArray
  :: forall m a. (PrimMonad m, Prim a)
  => MutablePrimArray (PrimState m) a -> Int -> Int -> m (MutablePrimArray (PrimState m) a)
cloneMutablePrimArray source start count =
  typedMutable (cloneMutableByteArray (untypedMutable source) (bytesOf @a start) (bytesOf @a count))

freezePrimArray :: (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> Int -> m (PrimArray a)
freezePrimArray source start count = cloneMutablePrimArray source start count >>= unsafeFreezePrimArray

clonePrimArray :: Prim a => PrimArray a -> Int -> Int -> PrimArray a
clonePrimArray source start count = runPrimArray (thawPrimArray source start count)

-- | Takes the target and its offset first, then the source and its offset, then the length.
copyPrimArray
  :: forall m a. (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> Int -> PrimArray a -> Int -> Int -> m ()
copyPrimArray target to source from count =
  copyByteArray (untypedMutable target) (bytesOf @a to) (untyped source) (bytesOf @a from) (bytesOf @a count)

copyMutablePrimArray
  :: forall m a. (PrimMonad m, Prim a)
  => MutablePrimArray (PrimState m) a -> Int -> MutablePrimArray (PrimState m) a -> Int -> Int -> m ()
copyMutablePrimArray target to source from count =
  moveByteArray (untypedMutable target) (bytesOf @a to) (untypedMutable source) (bytesOf @a from) (bytesOf @a count)

copyPrimArrayToPtr :: (PrimMonad m, Prim a) => Ptr a -> PrimArray a -> Int -> Int -> m ()
copyPrimArrayToPtr target source = copyByteArrayToPtr target (untyped source)

copyMutablePrimArrayToPtr :: (PrimMonad m, Prim a) => Ptr a -> MutablePrimArray (PrimState m) a -> Int -> Int -> m ()
copyMutablePrimArrayToPtr target source = copyMutableByteArrayToPtr target (untypedMutable source)

sameMutablePrimArray :: MutablePrimArray s a -> MutablePrimArray s a -> Bool
sameMutablePrimArray one other = untypedMutable one == untypedMutable other

sizeofPrimArray :: forall a. Prim a => PrimArray a -> Int
sizeofPrimArray source = sizeofByteArray (untyped source) `quot` bytesOf @a 1

sizeofMutablePrimArray :: forall s a. Prim a => MutablePrimArray s a -> Int
sizeofMutablePrimArray source = sizeofMutableByteArray (untypedMutable source) `quot` bytesOf @a 1

getSizeofMutablePrimArray :: forall m a. (PrimMonad m, Prim a) => MutablePrimArray (PrimState m) a -> m Int
getSizeofMutablePrimArray source = (`quot` bytesOf @a 1) <$> getSizeofMutableByteArray (untypedMutable source)

primArrayContents :: PrimArray a -> Ptr a
primArrayContents = castPtr . byteArrayContents . untyped

mutablePrimArrayContents :: MutablePrimArray s a -> Ptr a
mutablePrimArrayContents = castPtr . mutableByteArrayContents . untypedMutable

isPrimArrayPinned :: PrimArray a -> Bool
isPrimArrayPinned = isByteArrayPinned . untyped

isMutablePrimArrayPinned :: MutablePrimArray s a -> Bool
isMutablePrimArrayPinned = isMutableByteArrayPinned . untypedMutable

emptyPrimArray :: PrimArray a
emptyPrimArray = typed emptyByteArray

primArrayToList :: Prim a => PrimArray a -> [a]
primArrayToList source = build (\cons nil -> foldrPrimArray cons nil source)
{-# INLINE primArrayToList #-}

primArrayFromListN :: Prim a => Int -> [a] -> PrimArray a
primArrayFromListN count xs = runPrimArray $ do
  target <- newPrimArray count
  target <$ writeExactly "PrimArray" count (writePrimArray target) xs

primArrayFromList :: Prim a => [a] -> PrimArray a
primArrayFromList xs = primArrayFromListN (length xs) xs

foldrPrimArray, foldrPrimArray' :: Prim a => (a -> b -> b) -> b -> PrimArray a -> b
foldrPrimArray step end source = foldrByteArray step end (untyped source)
foldrPrimArray' step end source = foldl' (flip step) end (backwards source)
{-# INLINE foldrPrimArray #-}

foldlPrimArray, foldlPrimArray' :: Prim a => (b -> a -> b) -> b -> PrimArray a -> b
foldlPrimArray step start source = foldr (flip step) start (backwards source)
foldlPrimArray' step start source = foldl' step start (primArrayToList source)
{-# INLINE foldlPrimArray' #-}

backwards :: Prim a => PrimArray a -> [a]
backwards source = [indexPrimArray source (sizeofPrimArray source - i) | i <- [1 .. sizeofPrimArray source]]
{-# INLINE backwards #-}

foldlPrimArrayM' :: (Prim a, Monad m) => (b -> a -> m b) -> b -> PrimArray a -> m b
foldlPrimArrayM' step start source = foldM (\ !total x -> step total x) start (primArrayToList source) >>= (return $!)

traversePrimArray_ :: (Applicative f, Prim a) => (a -> f b) -> PrimArray a -> f ()
traversePrimArray_ f = traverse_ f . primArrayToList

itraversePrimArray_ :: (Applicative f, Prim a) => (Int -> a -> f b) -> PrimArray a -> f ()
itraversePrimArray_ f source = traverse_ (\i -> f i (indexPrimArray source i)) [0 .. sizeofPrimArray source - 1]

generatePrimArrayP :: (PrimMonad m, Prim a) => Int -> (Int -> m a) -> m (PrimArray a)
generatePrimArrayP count f = do
  target <- newPrimArray count
  forM_ [0 .. count - 1] (\i -> f i >>= writePrimArray target i)
  unsafeFreezePrimArray target
{-# INLINE generatePrimArrayP #-}

replicatePrimArrayP :: (PrimMonad m, Prim a) => Int -> m a -> m (PrimArray a)
replicatePrimArrayP count action = generatePrimArrayP count (const action)

itraversePrimArrayP :: (Prim a, Prim b, PrimMonad m) => (Int -> a -> m b) -> PrimArray a -> m (PrimArray b)
itraversePrimArrayP f source = generatePrimArrayP (sizeofPrimArray source) (\i -> f i $! indexPrimArray source i)

traversePrimArrayP :: (PrimMonad m, Prim a, Prim b) => (a -> m b) -> PrimArray a -> m (PrimArray b)
traversePrimArrayP f = itraversePrimArrayP (const f)

mapMaybePrimArrayP :: (PrimMonad m, Prim a, Prim b) => (a -> m (Maybe b)) -> PrimArray a -> m (PrimArray b)
mapMaybePrimArrayP f source = do
  target <- newPrimArray (sizeofPrimArray source)
  let keep count x = f x >>= maybe (return count) (\y -> (count + 1) <$ writePrimArray target count y)
  foldlPrimArrayM' keep 0 source >>= shrinkMutablePrimArray target
  unsafeFreezePrimArray target
{-# INLINE mapMaybePrimArrayP #-}

filterPrimArrayP :: (PrimMonad m, Prim a) => (a -> m Bool) -> PrimArray a -> m (PrimArray a)
filterPrimArrayP test = mapMaybePrimArrayP (keeping test)

keeping :: Functor f => (a -> f Bool) -> a -> f (Maybe a)
keeping test x = (\kept -> if kept then Just x else Nothing) <$> test x

generatePrimArray :: Prim a => Int -> (Int -> a) -> PrimArray a
generatePrimArray count f = runST (generatePrimArrayP count (return . f))

replicatePrimArray :: Prim a => Int -> a -> PrimArray a
replicatePrimArray count x = generatePrimArray count (const x)

imapPrimArray :: (Prim a, Prim b) => (Int -> a -> b) -> PrimArray a -> PrimArray b
imapPrimArray f source = runST (itraversePrimArrayP (\i -> return . f i) source)

mapPrimArray :: (Prim a, Prim b) => (a -> b) -> PrimArray a -> PrimArray b
mapPrimArray f = imapPrimArray (const f)

mapMaybePrimArray :: (Prim a, Prim b) => (a -> Maybe b) -> PrimArray a -> PrimArray b
mapMaybePrimArray f source = runST (mapMaybePrimArrayP (return . f) source)

filterPrimArray :: Prim a => (a -> Bool) -> PrimArray a -> PrimArray a
filterPrimArray test source = runST (filterPrimArrayP (return . test) source)

generatePrimArrayA :: (Applicative f, Prim a) => Int -> (Int -> f a) -> f (PrimArray a)
generatePrimArrayA count f = primArrayFromListN count <$> traverse f [0 .. count - 1]

replicatePrimArrayA :: (Applicative f, Prim a) => Int -> f a -> f (PrimArray a)
replicatePrimArrayA count action = generatePrimArrayA count (const action)

itraversePrimArray :: (Applicative f, Prim a, Prim b) => (Int -> a -> f b) -> PrimArray a -> f (PrimArray b)
itraversePrimArray f source = generatePrimArrayA (sizeofPrimArray source) (\i -> f i (indexPrimArray source i))

traversePrimArray :: (Applicative f, Prim a, Prim b) => (a -> f b) -> PrimArray a -> f (PrimArray b)
traversePrimArray f = itraversePrimArray (const f)

mapMaybePrimArrayA :: (Applicative f, Prim a, Prim b) => (a -> f (Maybe b)) -> PrimArray a -> f (PrimArray b)
mapMaybePrimArrayA f source = primArrayFromList . catMaybes <$> traverse f (primArrayToList source)

filterPrimArrayA :: (Applicative f, Prim a) => (a -> f Bool) -> PrimArray a -> f (PrimArray a)
filterPrimArrayA test = mapMaybePrimArrayA (keeping test)

instance (Eq a, Prim a) => Eq (PrimArray a) where
  one == other = sizeofPrimArray one == sizeofPrimArray other && and (zipWith (==) (toList one) (toList other))

instance (Ord a, Prim a) => Ord (PrimArray a) where
  compare one other = compare (toList one) (toList other)

instance (Show a, Prim a) => Show (PrimArray a) where
  showsPrec precedence source = showParen (precedence > 10) $
    showString "fromListN " . shows (sizeofPrimArray source) . showChar ' ' . shows (toList source)

instance Prim a => IsList (PrimArray a) where
  type Item (PrimArray a) = a
  fromList = primArrayFromList
  fromListN = primArrayFromListN
  toList = primArrayToList

instance Semigroup (PrimArray a) where
  one <> other = mconcat [one, other]

instance Monoid (PrimArray a) where
  mempty = emptyPrimArray
  mconcat = typed . mconcat . map untyped

instance NFData (PrimArray a) where
  rnf = rwhnf

instance Eq (MutablePrimArray s a) where
  (==) = sameMutablePrimArray

instance NFData (MutablePrimArray s a) where
  rnf = rwhnf
