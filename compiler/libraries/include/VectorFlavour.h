-- The operations of Data.Vector.Generic at one type, Vector, whose elements must satisfy Element.

infixl 9 !, !?
infixr 5 ++
infix 4 `elem`, `notElem`

instance (Element a, Eq a) => Eq (Vector a) where
  (==) = G.eq

instance (Element a, Ord a) => Ord (Vector a) where
  compare = G.cmp

instance (Element a, Show a) => Show (Vector a) where
  showsPrec = G.showsPrec

instance (Element a, Read a) => Read (Vector a) where
  readPrec = G.readPrec
  readListPrec = readListPrecDefault

instance Element a => Semigroup (Vector a) where
  (<>) = (++)
  sconcat = G.concatNE

instance Element a => Monoid (Vector a) where
  mempty = empty
  mconcat = concat

instance Element a => Exts.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = fromList
  fromListN = fromListN
  toList = toList

instance (Element a, Data a) => Data (Vector a) where
  gfoldl = G.gfoldl
  gunfold = G.gunfold
  toConstr _ = G.mkVecConstr TYPE_NAME
  dataTypeOf _ = G.mkVecType TYPE_NAME
  dataCast1 x = G.dataCast x

create :: Element a => (forall s. ST s (MVector s a)) -> Vector a
create action = G.create action
{-# INLINE create #-}

length :: Element a => Vector a -> Int
length = G.length
{-# INLINE length #-}

null :: Element a => Vector a -> Bool
null = G.null
{-# INLINE null #-}

head, last :: Element a => Vector a -> a
head = G.head
last = G.last
{-# INLINE head #-}
{-# INLINE last #-}

take, drop :: Element a => Int -> Vector a -> Vector a
take = G.take
drop = G.drop
{-# INLINE take #-}
{-# INLINE drop #-}

(!), unsafeIndex :: Element a => Vector a -> Int -> a
(!) = (G.!)
unsafeIndex = G.unsafeIndex
{-# INLINE (!) #-}
{-# INLINE unsafeIndex #-}

(!?) :: Element a => Vector a -> Int -> Maybe a
(!?) = (G.!?)
{-# INLINE (!?) #-}

unsafeHead, unsafeLast :: Element a => Vector a -> a
unsafeHead = G.unsafeHead
unsafeLast = G.unsafeLast
{-# INLINE unsafeHead #-}
{-# INLINE unsafeLast #-}

indexM, unsafeIndexM :: (Element a, Monad m) => Vector a -> Int -> m a
indexM = G.indexM
unsafeIndexM = G.unsafeIndexM
{-# INLINE indexM #-}
{-# INLINE unsafeIndexM #-}

headM, lastM, unsafeHeadM, unsafeLastM :: (Element a, Monad m) => Vector a -> m a
headM = G.headM
lastM = G.lastM
unsafeHeadM = G.unsafeHeadM
unsafeLastM = G.unsafeLastM
{-# INLINE headM #-}
{-# INLINE lastM #-}
{-# INLINE unsafeHeadM #-}
{-# INLINE unsafeLastM #-}

slice, unsafeSlice :: Element a => Int -> Int -> Vector a -> Vector a
slice = G.slice
unsafeSlice = G.unsafeSlice
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

init, tail, unsafeInit, unsafeTail :: Element a => Vector a -> Vector a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}

unsafeTake, unsafeDrop :: Element a => Int -> Vector a -> Vector a
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

splitAt :: Element a => Int -> Vector a -> (Vector a, Vector a)
splitAt = G.splitAt
{-# INLINE splitAt #-}

uncons :: Element a => Vector a -> Maybe (a, Vector a)
uncons = G.uncons
{-# INLINE uncons #-}

unsnoc :: Element a => Vector a -> Maybe (Vector a, a)
unsnoc = G.unsnoc
{-# INLINE unsnoc #-}

freeze, unsafeFreeze :: (PrimMonad m, Element a) => MVector (PrimState m) a -> m (Vector a)
freeze = G.freeze
unsafeFreeze = G.unsafeFreeze
{-# INLINE freeze #-}
{-# INLINE unsafeFreeze #-}

thaw, unsafeThaw :: (PrimMonad m, Element a) => Vector a -> m (MVector (PrimState m) a)
thaw = G.thaw
unsafeThaw = G.unsafeThaw
{-# INLINE thaw #-}
{-# INLINE unsafeThaw #-}

copy, unsafeCopy :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Vector a -> m ()
copy = G.copy
unsafeCopy = G.unsafeCopy
{-# INLINE copy #-}
{-# INLINE unsafeCopy #-}

createT :: (Traversable f, Element a) => (forall s. ST s (f (MVector s a))) -> f (Vector a)
createT action = G.createT action
{-# INLINE createT #-}

modify :: Element a => (forall s. MVector s a -> ST s ()) -> Vector a -> Vector a
modify action = G.modify action
{-# INLINE modify #-}

force :: Element a => Vector a -> Vector a
force = G.force
{-# INLINE force #-}

replicate :: Element a => Int -> a -> Vector a
replicate = G.replicate
{-# INLINE replicate #-}

(++) :: Element a => Vector a -> Vector a -> Vector a
(++) = (G.++)
{-# INLINE (++) #-}

concat :: Element a => [Vector a] -> Vector a
concat = G.concat
{-# INLINE concat #-}

empty :: Element a => Vector a
empty = G.empty
{-# INLINE empty #-}

singleton :: Element a => a -> Vector a
singleton = G.singleton
{-# INLINE singleton #-}

cons :: Element a => a -> Vector a -> Vector a
cons = G.cons
{-# INLINE cons #-}

snoc :: Element a => Vector a -> a -> Vector a
snoc = G.snoc
{-# INLINE snoc #-}

generate :: Element a => Int -> (Int -> a) -> Vector a
generate = G.generate
{-# INLINE generate #-}

iterateN :: Element a => Int -> (a -> a) -> a -> Vector a
iterateN = G.iterateN
{-# INLINE iterateN #-}

unfoldr :: Element a => (b -> Maybe (a, b)) -> b -> Vector a
unfoldr = G.unfoldr
{-# INLINE unfoldr #-}

unfoldrN :: Element a => Int -> (b -> Maybe (a, b)) -> b -> Vector a
unfoldrN = G.unfoldrN
{-# INLINE unfoldrN #-}

unfoldrExactN :: Element a => Int -> (b -> (a, b)) -> b -> Vector a
unfoldrExactN = G.unfoldrExactN
{-# INLINE unfoldrExactN #-}

enumFromN :: (Element a, Num a) => a -> Int -> Vector a
enumFromN = G.enumFromN
{-# INLINE enumFromN #-}

enumFromStepN :: (Element a, Num a) => a -> a -> Int -> Vector a
enumFromStepN = G.enumFromStepN
{-# INLINE enumFromStepN #-}

enumFromTo :: (Element a, Enum a) => a -> a -> Vector a
enumFromTo = G.enumFromTo
{-# INLINE enumFromTo #-}

enumFromThenTo :: (Element a, Enum a) => a -> a -> a -> Vector a
enumFromThenTo = G.enumFromThenTo
{-# INLINE enumFromThenTo #-}

fromList :: Element a => [a] -> Vector a
fromList = G.fromList
{-# INLINE fromList #-}

fromListN :: Element a => Int -> [a] -> Vector a
fromListN = G.fromListN
{-# INLINE fromListN #-}

toList :: Element a => Vector a -> [a]
toList = G.toList
{-# INLINE toList #-}

reverse :: Element a => Vector a -> Vector a
reverse = G.reverse
{-# INLINE reverse #-}

generateM :: (Monad m, Element a) => Int -> (Int -> m a) -> m (Vector a)
generateM = G.generateM
{-# INLINE generateM #-}

replicateM :: (Monad m, Element a) => Int -> m a -> m (Vector a)
replicateM = G.replicateM
{-# INLINE replicateM #-}

iterateNM :: (Monad m, Element a) => Int -> (a -> m a) -> a -> m (Vector a)
iterateNM = G.iterateNM
{-# INLINE iterateNM #-}

unfoldrM :: (Monad m, Element a) => (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrM = G.unfoldrM
{-# INLINE unfoldrM #-}

unfoldrNM :: (Monad m, Element a) => Int -> (b -> m (Maybe (a, b))) -> b -> m (Vector a)
unfoldrNM = G.unfoldrNM
{-# INLINE unfoldrNM #-}

unfoldrExactNM :: (Monad m, Element a) => Int -> (b -> m (a, b)) -> b -> m (Vector a)
unfoldrExactNM = G.unfoldrExactNM
{-# INLINE unfoldrExactNM #-}

constructN, constructrN :: Element a => Int -> (Vector a -> a) -> Vector a
constructN = G.constructN
constructrN = G.constructrN
{-# INLINE constructN #-}
{-# INLINE constructrN #-}

(//), unsafeUpd :: Element a => Vector a -> [(Int, a)] -> Vector a
(//) = (G.//)
unsafeUpd = G.unsafeUpd
{-# INLINE (//) #-}
{-# INLINE unsafeUpd #-}

update_, unsafeUpdate_ :: Element a => Vector a -> Vector Int -> Vector a -> Vector a
update_ = G.update_
unsafeUpdate_ = G.unsafeUpdate_
{-# INLINE update_ #-}
{-# INLINE unsafeUpdate_ #-}

accum, unsafeAccum :: Element a => (a -> b -> a) -> Vector a -> [(Int, b)] -> Vector a
accum = G.accum
unsafeAccum = G.unsafeAccum
{-# INLINE accum #-}
{-# INLINE unsafeAccum #-}

accumulate_, unsafeAccumulate_
  :: (Element a, Element b) => (a -> b -> a) -> Vector a -> Vector Int -> Vector b -> Vector a
accumulate_ = G.accumulate_
unsafeAccumulate_ = G.unsafeAccumulate_
{-# INLINE accumulate_ #-}
{-# INLINE unsafeAccumulate_ #-}

backpermute, unsafeBackpermute :: Element a => Vector a -> Vector Int -> Vector a
backpermute = G.backpermute
unsafeBackpermute = G.unsafeBackpermute
{-# INLINE backpermute #-}
{-# INLINE unsafeBackpermute #-}

#ifdef HAS_TUPLES
update, unsafeUpdate :: Element a => Vector a -> Vector (Int, a) -> Vector a
update = G.update
unsafeUpdate = G.unsafeUpdate
{-# INLINE update #-}
{-# INLINE unsafeUpdate #-}

accumulate, unsafeAccumulate :: (Element a, Element b) => (a -> b -> a) -> Vector a -> Vector (Int, b) -> Vector a
accumulate = G.accumulate
unsafeAccumulate = G.unsafeAccumulate
{-# INLINE accumulate #-}
{-# INLINE unsafeAccumulate #-}

indexed :: Element a => Vector a -> Vector (Int, a)
indexed = G.indexed
{-# INLINE indexed #-}
#endif

#include "VectorFlavourLoops.h"
