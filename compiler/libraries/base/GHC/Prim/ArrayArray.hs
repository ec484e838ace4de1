{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedNewtypes #-}

-- | Arrays of arrays. Each element sits in a box of its own, so that nothing mistakes it for a lifted value.
module GHC.Prim.ArrayArray
  ( ArrayArray#, MutableArrayArray#, newArrayArray#, sameMutableArrayArray#, unsafeFreezeArrayArray#
  , sizeofArrayArray#, sizeofMutableArrayArray#, copyArrayArray#, copyMutableArrayArray#
  , indexByteArrayArray#, indexArrayArrayArray#
  , readByteArrayArray#, readMutableByteArrayArray#, readArrayArrayArray#, readMutableArrayArrayArray#
  , writeByteArrayArray#, writeMutableByteArrayArray#, writeArrayArrayArray#, writeMutableArrayArrayArray#
  ) where

import GHC.Prim

-- | Any of the four kinds of element, each of which is one pointer.
data Element = Element ByteArray#

newtype ArrayArray# = ArrayArray# (Array# Element)
newtype MutableArrayArray# s = MutableArrayArray# (MutableArray# s Element)

-- | Each element starts as an empty byte array.
newArrayArray# :: Int# -> State# s -> (# State# s, MutableArrayArray# s #)
newArrayArray# size state0 = case newByteArray# 0# state0 of
  (# state1, empty #) -> case newArray# size (Element (unsafeCoerce# empty)) state1 of
    (# state2, array #) -> (# state2, MutableArrayArray# array #)

sameMutableArrayArray# :: MutableArrayArray# s -> MutableArrayArray# s -> Int#
sameMutableArrayArray# (MutableArrayArray# a) (MutableArrayArray# b) = sameMutableArray# a b

unsafeFreezeArrayArray# :: MutableArrayArray# s -> State# s -> (# State# s, ArrayArray# #)
unsafeFreezeArrayArray# (MutableArrayArray# array) state = case unsafeFreezeArray# array state of
  (# state', frozen #) -> (# state', ArrayArray# frozen #)

sizeofArrayArray# :: ArrayArray# -> Int#
sizeofArrayArray# (ArrayArray# array) = sizeofArray# array

sizeofMutableArrayArray# :: MutableArrayArray# s -> Int#
sizeofMutableArrayArray# (MutableArrayArray# array) = sizeofMutableArray# array

copyArrayArray# :: ArrayArray# -> Int# -> MutableArrayArray# s -> Int# -> Int# -> State# s -> State# s
copyArrayArray# (ArrayArray# from) start (MutableArrayArray# to) = copyArray# from start to

copyMutableArrayArray# :: MutableArrayArray# s -> Int# -> MutableArrayArray# s -> Int# -> Int# -> State# s -> State# s
copyMutableArrayArray# (MutableArrayArray# from) start (MutableArrayArray# to) = copyMutableArray# from start to

indexByteArrayArray# :: ArrayArray# -> Int# -> ByteArray#
indexByteArrayArray# (ArrayArray# array) index = case indexArray# array index of (# Element element #) -> element

indexArrayArrayArray# :: ArrayArray# -> Int# -> ArrayArray#
indexArrayArrayArray# array index = unsafeCoerce# (indexByteArrayArray# array index)

readByteArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, ByteArray# #)
readByteArrayArray# (MutableArrayArray# array) index state = case readArray# array index state of
  (# state', Element element #) -> (# state', element #)

readMutableByteArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
readMutableByteArrayArray# = unsafeCoerce# readByteArrayArray#

readArrayArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, ArrayArray# #)
readArrayArrayArray# = unsafeCoerce# readByteArrayArray#

readMutableArrayArrayArray# :: MutableArrayArray# s -> Int# -> State# s -> (# State# s, MutableArrayArray# s #)
readMutableArrayArrayArray# = unsafeCoerce# readByteArrayArray#

writeByteArrayArray# :: MutableArrayArray# s -> Int# -> ByteArray# -> State# s -> State# s
writeByteArrayArray# (MutableArrayArray# array) index element = writeArray# array index (Element element)

writeMutableByteArrayArray# :: MutableArrayArray# s -> Int# -> MutableByteArray# s -> State# s -> State# s
writeMutableByteArrayArray# = unsafeCoerce# writeByteArrayArray#

writeArrayArrayArray# :: MutableArrayArray# s -> Int# -> ArrayArray# -> State# s -> State# s
writeArrayArrayArray# = unsafeCoerce# writeByteArrayArray#

writeMutableArrayArrayArray# :: MutableArrayArray# s -> Int# -> MutableArrayArray# s -> State# s -> State# s
writeMutableArrayArrayArray# = unsafeCoerce# writeByteArrayArray#
