-- The operations of Data.Vector.Generic.Mutable at one type, MVector, whose elements must satisfy Element.

type IOVector = MVector RealWorld

type STVector s = MVector s

length :: Element a => MVector s a -> Int
length = G.length
{-# INLINE length #-}

null :: Element a => MVector s a -> Bool
null = G.null
{-# INLINE null #-}

slice, unsafeSlice :: Element a => Int -> Int -> MVector s a -> MVector s a
slice = G.slice
unsafeSlice = G.unsafeSlice
{-# INLINE slice #-}
{-# INLINE unsafeSlice #-}

init, tail, unsafeInit, unsafeTail :: Element a => MVector s a -> MVector s a
init = G.init
tail = G.tail
unsafeInit = G.unsafeInit
unsafeTail = G.unsafeTail
{-# INLINE init #-}
{-# INLINE tail #-}
{-# INLINE unsafeInit #-}
{-# INLINE unsafeTail #-}

take, drop, unsafeTake, unsafeDrop :: Element a => Int -> MVector s a -> MVector s a
take = G.take
drop = G.drop
unsafeTake = G.unsafeTake
unsafeDrop = G.unsafeDrop
{-# INLINE take #-}
{-# INLINE drop #-}
{-# INLINE unsafeTake #-}
{-# INLINE unsafeDrop #-}

splitAt :: Element a => Int -> MVector s a -> (MVector s a, MVector s a)
splitAt = G.splitAt
{-# INLINE splitAt #-}

overlaps :: Element a => MVector s a -> MVector s a -> Bool
overlaps = G.overlaps
{-# INLINE overlaps #-}

new, unsafeNew :: (PrimMonad m, Element a) => Int -> m (MVector (PrimState m) a)
new = G.new
unsafeNew = G.unsafeNew
{-# INLINE new #-}
{-# INLINE unsafeNew #-}

replicate :: (PrimMonad m, Element a) => Int -> a -> m (MVector (PrimState m) a)
replicate = G.replicate
{-# INLINE replicate #-}

replicateM :: (PrimMonad m, Element a) => Int -> m a -> m (MVector (PrimState m) a)
replicateM = G.replicateM
{-# INLINE replicateM #-}

generate :: (PrimMonad m, Element a) => Int -> (Int -> a) -> m (MVector (PrimState m) a)
generate = G.generate
{-# INLINE generate #-}

generateM :: (PrimMonad m, Element a) => Int -> (Int -> m a) -> m (MVector (PrimState m) a)
generateM = G.generateM
{-# INLINE generateM #-}

clone :: (PrimMonad m, Element a) => MVector (PrimState m) a -> m (MVector (PrimState m) a)
clone = G.clone
{-# INLINE clone #-}

grow, unsafeGrow :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> m (MVector (PrimState m) a)
grow = G.grow
unsafeGrow = G.unsafeGrow
{-# INLINE grow #-}
{-# INLINE unsafeGrow #-}

clear :: (PrimMonad m, Element a) => MVector (PrimState m) a -> m ()
clear = G.clear
{-# INLINE clear #-}

read, unsafeRead :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> m a
read = G.read
unsafeRead = G.unsafeRead
{-# INLINE read #-}
{-# INLINE unsafeRead #-}

write, unsafeWrite :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> a -> m ()
write = G.write
unsafeWrite = G.unsafeWrite
{-# INLINE write #-}
{-# INLINE unsafeWrite #-}

modify, unsafeModify :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (a -> a) -> Int -> m ()
modify = G.modify
unsafeModify = G.unsafeModify
{-# INLINE modify #-}
{-# INLINE unsafeModify #-}

modifyM, unsafeModifyM :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (a -> m a) -> Int -> m ()
modifyM = G.modifyM
unsafeModifyM = G.unsafeModifyM
{-# INLINE modifyM #-}
{-# INLINE unsafeModifyM #-}

swap, unsafeSwap :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> Int -> m ()
swap = G.swap
unsafeSwap = G.unsafeSwap
{-# INLINE swap #-}
{-# INLINE unsafeSwap #-}

exchange, unsafeExchange :: (PrimMonad m, Element a) => MVector (PrimState m) a -> Int -> a -> m a
exchange = G.exchange
unsafeExchange = G.unsafeExchange
{-# INLINE exchange #-}
{-# INLINE unsafeExchange #-}

set :: (PrimMonad m, Element a) => MVector (PrimState m) a -> a -> m ()
set = G.set
{-# INLINE set #-}

copy, unsafeCopy, move, unsafeMove
  :: (PrimMonad m, Element a) => MVector (PrimState m) a -> MVector (PrimState m) a -> m ()
copy = G.copy
unsafeCopy = G.unsafeCopy
move = G.move
unsafeMove = G.unsafeMove
{-# INLINE copy #-}
{-# INLINE unsafeCopy #-}
{-# INLINE move #-}
{-# INLINE unsafeMove #-}

mapM_ :: (PrimMonad m, Element a) => (a -> m b) -> MVector (PrimState m) a -> m ()
mapM_ = G.mapM_
{-# INLINE mapM_ #-}

imapM_ :: (PrimMonad m, Element a) => (Int -> a -> m b) -> MVector (PrimState m) a -> m ()
imapM_ = G.imapM_
{-# INLINE imapM_ #-}

forM_ :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (a -> m b) -> m ()
forM_ = G.forM_
{-# INLINE forM_ #-}

iforM_ :: (PrimMonad m, Element a) => MVector (PrimState m) a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_
{-# INLINE iforM_ #-}

ifoldM, ifoldM' :: (PrimMonad m, Element a) => (b -> Int -> a -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

ifoldrM, ifoldrM' :: (PrimMonad m, Element a) => (Int -> a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
ifoldrM = G.ifoldrM
ifoldrM' = G.ifoldrM'
{-# INLINE ifoldrM #-}
{-# INLINE ifoldrM' #-}

foldM, foldM' :: (PrimMonad m, Element a) => (b -> a -> m b) -> b -> MVector (PrimState m) a -> m b
foldM = G.foldM
foldM' = G.foldM'
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldrM, foldrM' :: (PrimMonad m, Element a) => (a -> b -> m b) -> b -> MVector (PrimState m) a -> m b
foldrM = G.foldrM
foldrM' = G.foldrM'
{-# INLINE foldrM #-}
{-# INLINE foldrM' #-}

ifoldl, ifoldl' :: (PrimMonad m, Element a) => (b -> Int -> a -> b) -> b -> MVector (PrimState m) a -> m b
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' :: (PrimMonad m, Element a) => (Int -> a -> b -> b) -> b -> MVector (PrimState m) a -> m b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

foldl, foldl' :: (PrimMonad m, Element a) => (b -> a -> b) -> b -> MVector (PrimState m) a -> m b
foldl = G.foldl
foldl' = G.foldl'
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' :: (PrimMonad m, Element a) => (a -> b -> b) -> b -> MVector (PrimState m) a -> m b
foldr = G.foldr
foldr' = G.foldr'
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

nextPermutation :: (PrimMonad m, Ord a, Element a) => MVector (PrimState m) a -> m Bool
nextPermutation = G.nextPermutation
{-# INLINE nextPermutation #-}
