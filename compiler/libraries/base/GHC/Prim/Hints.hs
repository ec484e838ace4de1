{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops that only advise the processor or feed the event log. Here they do nothing.
module GHC.Prim.Hints where

import GHC.Prim

prefetchAddr0#, prefetchAddr1#, prefetchAddr2#, prefetchAddr3#
  :: Addr# -> Int# -> State# s -> State# s
prefetchAddr0# _ _ state = state
prefetchAddr1# _ _ state = state
prefetchAddr2# _ _ state = state
prefetchAddr3# _ _ state = state

prefetchByteArray0#, prefetchByteArray1#, prefetchByteArray2#, prefetchByteArray3#
  :: ByteArray# -> Int# -> State# s -> State# s
prefetchByteArray0# _ _ state = state
prefetchByteArray1# _ _ state = state
prefetchByteArray2# _ _ state = state
prefetchByteArray3# _ _ state = state

prefetchMutableByteArray0#, prefetchMutableByteArray1#, prefetchMutableByteArray2#, prefetchMutableByteArray3#
  :: MutableByteArray# s -> Int# -> State# s -> State# s
prefetchMutableByteArray0# _ _ state = state
prefetchMutableByteArray1# _ _ state = state
prefetchMutableByteArray2# _ _ state = state
prefetchMutableByteArray3# _ _ state = state

prefetchValue0#, prefetchValue1#, prefetchValue2#, prefetchValue3#
  :: a -> State# s -> State# s
prefetchValue0# _ state = state
prefetchValue1# _ state = state
prefetchValue2# _ state = state
prefetchValue3# _ state = state

traceEvent#, traceMarker# :: Addr# -> State# s -> State# s
traceEvent# _ state = state
traceMarker# _ state = state

traceBinaryEvent# :: Addr# -> Int# -> State# s -> State# s
traceBinaryEvent# _ _ state = state

-- | Sparks are dropped at once.
numSparks# :: State# s -> (# State# s, Int# #)
numSparks# state = (# state, 0# #)
