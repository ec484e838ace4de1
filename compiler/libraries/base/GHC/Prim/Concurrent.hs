{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops on threads, and those that need the scheduler.
module GHC.Prim.Concurrent
  ( fork#, forkOn#, yield#, myThreadId#, killThread#, labelThread#, threadStatus#, threadNumber#, noDuplicate#
  , delay#, waitRead#, waitWrite#, handleRuntimeEvents#, mkWeak#, mkWeakNoFinalizer#
  , module GHC.Prim.MVar
  ) where

import GHC.Base
import GHC.Prim.MVar
import GHC.Prim.Runtime
import GHC.Prim.Scheduler

threadOf :: ThreadId# -> IO Thread
threadOf threadId = readCell (Cell (unsafeCoerce# threadId))

identify :: IO Thread -> State# RealWorld -> (# State# RealWorld, ThreadId# #)
identify (IO find) state = case find state of
  (# state', Thread {identity = Cell var} #) -> (# state', unsafeCoerce# var #)

-- | Only a program that reaches this has time slices, and so heap checks in loops that do not allocate.
fork# :: action -> State# RealWorld -> (# State# RealWorld, ThreadId# #)
fork# action state = identify (enterCritical *> spawn (unsafeCoerce# action) <* leaveCritical) (startTimer# state)

forkOn# :: Int# -> action -> State# RealWorld -> (# State# RealWorld, ThreadId# #)
forkOn# _ = fork#

yield# :: State# RealWorld -> State# RealWorld
yield# = lower yield

myThreadId# :: State# RealWorld -> (# State# RealWorld, ThreadId# #)
myThreadId# = identify running

killThread# :: ThreadId# -> exception -> State# RealWorld -> State# RealWorld
killThread# threadId exception = lower (threadOf threadId >>= \thread -> throwTo thread (unsafeCoerce# exception))

-- | Labels serve only GHC's event log.
labelThread# :: ThreadId# -> Addr# -> State# RealWorld -> State# RealWorld
labelThread# _ _ state = state

-- | GHC's code for the status, the thread's core, and whether it is tied to that.
threadStatus# :: ThreadId# -> State# RealWorld -> (# State# RealWorld, Int#, Int#, Int# #)
threadStatus# threadId state = case unIO (threadOf threadId >>= readCell . status) state of
  (# state', now #) -> (# state', code now, 0#, 0# #)
  where
    code Runnable = 0#
    code Finished = 16#
    code (Blocked reason _ _) = case reason of
      OnMVar -> 1#
      OnRead -> 3#
      OnWrite -> 4#
      OnDelay -> 5#
      OnSTM -> 6#
      OnThrow -> 12#
      OnMVarRead -> 14#

threadNumber# :: ThreadId# -> Int#
threadNumber# threadId = case runRW# (unIO (threadOf threadId)) of (# _, Thread {number = I# n} #) -> n

-- | A thunk is never evaluated twice.
noDuplicate# :: State# s -> State# s
noDuplicate# state = state

delay# :: Int# -> State# RealWorld -> State# RealWorld
delay# microseconds = lower (sleep (I# microseconds))

-- | The key may be lifted or not: either is one pointer.
mkWeak# :: forall rep (key :: TYPE rep) value a. key -> value -> Action a -> Making value
mkWeak# = unsafeCoerce# make
  where
    make :: Any -> Any -> Any -> Making Any
    make key value finaliser state = newWeak# key value finaliser 1# (lower startScheduler state)

mkWeakNoFinalizer# :: forall rep (key :: TYPE rep) value. key -> value -> Making value
mkWeakNoFinalizer# = unsafeCoerce# make
  where
    make :: Any -> Any -> Making Any
    make key value = newWeak# key value () 0#

type Making value = State# RealWorld -> (# State# RealWorld, Weak# value #)
