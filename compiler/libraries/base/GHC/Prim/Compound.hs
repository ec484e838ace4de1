{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops that are written here over simpler ones. Threads change only at heap checks and calls, so a read and
-- a write with neither between them are atomic.
module GHC.Prim.Compound
  ( atomicModifyMutVar#, atomicModifyMutVar2#, atomicModifyMutVar_#, casMutVar#, casArray#, casSmallArray#
  , atomicReadIntArray#, atomicWriteIntArray#, casIntArray#
  , fetchAddIntArray#, fetchSubIntArray#, fetchAndIntArray#, fetchNandIntArray#, fetchOrIntArray#, fetchXorIntArray#
  , resizeMutableByteArray#, resizeSmallMutableArray#, keepAlive#, par#, spark#
  , popCnt8#, popCnt16#, popCnt32#, popCnt64#, clz8#, clz16#, clz32#, clz64#, ctz8#, ctz16#, ctz32#, ctz64#
  , byteSwap16#, byteSwap32#, byteSwap64#, bitReverse#, bitReverse8#, bitReverse16#, bitReverse32#, bitReverse64#
  , pdep#, pdep8#, pdep16#, pdep32#, pdep64#, pext#, pext8#, pext16#, pext32#, pext64#
  ) where

import GHC.Prim
import GHC.Types

-- | Gives the old contents and the function's result, whose first field becomes the new contents.
atomicModifyMutVar2# :: MutVar# s a -> (a -> c) -> State# s -> (# State# s, a, c #)
atomicModifyMutVar2# var change state0 = case readMutVar# var state0 of
  (# state1, old #) ->
    let result = change old
        new = case unsafeCoerce# result of (first, _) -> first
     in case casMutVar# var old new state1 of
          (# state2, 0#, _ #) -> (# state2, old, result #)
          (# state2, _, _ #) -> atomicModifyMutVar2# var change state2

atomicModifyMutVar# :: MutVar# s a -> (a -> b) -> State# s -> (# State# s, c #)
atomicModifyMutVar# var change state = case atomicModifyMutVar2# var change state of
  (# state', _, result #) -> (# state', case unsafeCoerce# result of (_, second) -> second #)

-- | Gives the old contents and the new.
atomicModifyMutVar_# :: MutVar# s a -> (a -> a) -> State# s -> (# State# s, a, a #)
atomicModifyMutVar_# var change state0 = case readMutVar# var state0 of
  (# state1, old #) ->
    let new = change old
     in case casMutVar# var old new state1 of
          (# state2, 0#, _ #) -> (# state2, old, new #)
          (# state2, _, _ #) -> atomicModifyMutVar_# var change state2

-- | Gives 0 and the new contents if the old ones were as expected, else 1 and the present ones. These are not inlined,
-- so that nothing is allocated between the read and the write.
casMutVar# :: MutVar# s a -> a -> a -> State# s -> (# State# s, Int#, a #)
casMutVar# var expected new state0 = case readMutVar# var state0 of
  (# state1, old #) -> case reallyUnsafePtrEquality# old expected of
    0# -> (# state1, 1#, old #)
    _ -> (# writeMutVar# var new state1, 0#, new #)
{-# NOINLINE casMutVar# #-}

casArray# :: MutableArray# s a -> Int# -> a -> a -> State# s -> (# State# s, Int#, a #)
casArray# array index expected new state0 = case readArray# array index state0 of
  (# state1, old #) -> case reallyUnsafePtrEquality# old expected of
    0# -> (# state1, 1#, old #)
    _ -> (# writeArray# array index new state1, 0#, new #)
{-# NOINLINE casArray# #-}

casSmallArray# :: SmallMutableArray# s a -> Int# -> a -> a -> State# s -> (# State# s, Int#, a #)
casSmallArray# array index expected new state0 = case readSmallArray# array index state0 of
  (# state1, old #) -> case reallyUnsafePtrEquality# old expected of
    0# -> (# state1, 1#, old #)
    _ -> (# writeSmallArray# array index new state1, 0#, new #)
{-# NOINLINE casSmallArray# #-}

atomicReadIntArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, Int# #)
atomicReadIntArray# = readIntArray#

atomicWriteIntArray# :: MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
atomicWriteIntArray# = writeIntArray#

-- | Gives the old value.
casIntArray# :: MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> (# State# s, Int# #)
casIntArray# array index expected new state0 = case readIntArray# array index state0 of
  (# state1, old #) -> case old ==# expected of
    0# -> (# state1, old #)
    _ -> (# writeIntArray# array index new state1, old #)

type Fetch s = MutableByteArray# s -> Int# -> Int# -> State# s -> (# State# s, Int# #)

fetchAddIntArray#, fetchSubIntArray#, fetchAndIntArray#, fetchNandIntArray#, fetchOrIntArray#, fetchXorIntArray#
  :: Fetch s
fetchAddIntArray# = fetch (+#)
fetchSubIntArray# = fetch (-#)
fetchAndIntArray# = fetch andI#
fetchNandIntArray# = fetch (\old operand -> notI# (andI# old operand))
fetchOrIntArray# = fetch orI#
fetchXorIntArray# = fetch xorI#

fetch :: (Int# -> Int# -> Int#) -> Fetch s
fetch combine array index operand state0 = case readIntArray# array index state0 of
  (# state1, old #) -> case casIntArray# array index old (combine old operand) state1 of
    (# state2, found #)
      | isTrue# (found ==# old) -> (# state2, old #)
      | True -> fetch combine array index operand state2

resizeMutableByteArray# :: MutableByteArray# s -> Int# -> State# s -> (# State# s, MutableByteArray# s #)
resizeMutableByteArray# array size state0 = case getSizeofMutableByteArray# array state0 of
  (# state1, old #)
    | isTrue# (size <=# old) -> (# shrinkMutableByteArray# array size state1, array #)
    | True -> case newByteArray# size state1 of
        (# state2, grown #) -> (# copyMutableByteArray# array 0# grown 0# old state2, grown #)

resizeSmallMutableArray# :: SmallMutableArray# s a -> Int# -> a -> State# s -> (# State# s, SmallMutableArray# s a #)
resizeSmallMutableArray# array size filler state0 = case getSizeofSmallMutableArray# array state0 of
  (# state1, old #)
    | isTrue# (size <=# old) -> (# shrinkSmallMutableArray# array size state1, array #)
    | True -> case newSmallArray# size filler state1 of
        (# state2, grown #) -> (# copySmallMutableArray# array 0# grown 0# old state2, grown #)

-- | Not inlined, or an action that never returns would lose the touch.
keepAlive# :: a -> State# RealWorld -> (State# RealWorld -> (# State# RealWorld, b #)) -> (# State# RealWorld, b #)
keepAlive# kept state action = case action state of (# state', result #) -> (# touch# kept state', result #)
{-# NOINLINE keepAlive# #-}

-- | With one core, a spark is never worth running early.
par# :: a -> Int#
par# _ = 1#

spark# :: a -> State# s -> (# State# s, a #)
spark# value state = (# state, value #)

popCnt8#, popCnt16#, popCnt32#, popCnt64#, clz8#, clz16#, clz32#, clz64#, ctz8#, ctz16#, ctz32#, ctz64#
  :: Word# -> Word#
popCnt8# word = popCnt# (narrow8Word# word)
popCnt16# word = popCnt# (narrow16Word# word)
popCnt32# word = popCnt# (narrow32Word# word)
popCnt64# = popCnt#
clz8# word = clz# (narrow8Word# word) `minusWord#` 56##
clz16# word = clz# (narrow16Word# word) `minusWord#` 48##
clz32# word = clz# (narrow32Word# word) `minusWord#` 32##
clz64# = clz#
ctz8# word = ctz# (word `or#` 0x100##)
ctz16# word = ctz# (word `or#` 0x10000##)
ctz32# word = ctz# (word `or#` 0x100000000##)
ctz64# = ctz#

byteSwap16#, byteSwap32#, byteSwap64#, bitReverse#, bitReverse8#, bitReverse16#, bitReverse32#, bitReverse64#
  :: Word# -> Word#
byteSwap16# word = uncheckedShiftRL# (byteSwap# word) 48#
byteSwap32# word = uncheckedShiftRL# (byteSwap# word) 32#
byteSwap64# = byteSwap#
bitReverse# word =
  swap 1# 0x5555555555555555## (swap 2# 0x3333333333333333## (swap 4# 0x0F0F0F0F0F0F0F0F## (byteSwap# word)))
  where
    swap width mask bits = uncheckedShiftL# (bits `and#` mask) width `or#` (uncheckedShiftRL# bits width `and#` mask)
bitReverse8# word = uncheckedShiftRL# (bitReverse# word) 56#
bitReverse16# word = uncheckedShiftRL# (bitReverse# word) 48#
bitReverse32# word = uncheckedShiftRL# (bitReverse# word) 32#
bitReverse64# = bitReverse#

-- | Deposits the low bits of a word at the places that a mask has set, or extracts them from there.
pdep#, pdep8#, pdep16#, pdep32#, pdep64#, pext#, pext8#, pext16#, pext32#, pext64# :: Word# -> Word# -> Word#
pdep# _ 0## = 0##
pdep# word mask =
  uncheckedShiftL# (word `and#` 1##) (lowest mask) `or#` pdep# (uncheckedShiftRL# word 1#) (withoutLowest mask)
pdep8# word mask = pdep# word (narrow8Word# mask)
pdep16# word mask = pdep# word (narrow16Word# mask)
pdep32# word mask = pdep# word (narrow32Word# mask)
pdep64# = pdep#
pext# _ 0## = 0##
pext# word mask =
  (uncheckedShiftRL# word (lowest mask) `and#` 1##) `or#` uncheckedShiftL# (pext# word (withoutLowest mask)) 1#
pext8# word mask = pext# word (narrow8Word# mask)
pext16# word mask = pext# word (narrow16Word# mask)
pext32# word mask = pext# word (narrow32Word# mask)
pext64# = pext#

lowest :: Word# -> Int#
lowest mask = word2Int# (ctz# mask)

withoutLowest :: Word# -> Word#
withoutLowest mask = mask `and#` (mask `minusWord#` 1##)
