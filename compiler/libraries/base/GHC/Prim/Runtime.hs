{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedFFITypes #-}

-- | The state that every thread has, and what a program needs of threads when it has only one. A program that never
-- blocks or forks does not reach the scheduler, which replaces the 'Services' here when it starts.
module GHC.Prim.Runtime
  ( Action, Exception, lower, Cell (..), newCell, readCell, writeCell
  , Register (..), readRegister, writeRegister, readRegister#, writeRegister#, enterCritical, leaveCritical
  , unmasked, uninterruptible, interruptible, setMasking
  , Services (..), services, deliverIfPending, interrupt, userInterrupt
  , Events, takeEvents, isTick, isUserInterrupt, hasFinalisers, isBusyThunk, waitForDescriptors
  , handleRuntimeEvents#, waitRead#, waitWrite#
  ) where

import GHC.Base

-- | An 'IO' action without its constructor.
type Action a = State# RealWorld -> (# State# RealWorld, a #)

-- | A @SomeException@, whose type is declared in a later module.
type Exception = Any

foreign import forward "GHC.IO.Exception.userInterrupt" userInterrupt :: Exception
foreign import forward "GHC.IO.Exception.nonTermination" nonTermination :: Exception
foreign import forward "GHC.IO.Exception.stackOverflow" stackOverflow :: Exception

-- | Runs an action for its effect, as a primop does.
lower :: IO () -> State# RealWorld -> State# RealWorld
lower (IO action) state = case action state of (# state', _ #) -> state'

-- | A mutable variable whose contents are always evaluated.
data Cell a = Cell (MutVar# RealWorld a)

newCell :: a -> IO (Cell a)
newCell !value = IO (\state -> case newMutVar# value state of (# state', var #) -> (# state', Cell var #))

readCell :: Cell a -> IO a
readCell (Cell var) = IO (readMutVar# var)

writeCell :: Cell a -> a -> IO ()
writeCell (Cell var) !value = IO (\state -> (# writeMutVar# var value state, () #))

-- | The words at 'threadState#', in order. They describe the running thread.
data Register
  = -- | While this is not zero, events wait.
    Critical
  | Masking
  | -- | Not zero if an exception waits for the thread to become interruptible.
    Pending
  | -- | See "GHC.Prim.STM".
    Transaction

position :: Register -> Int#
position Critical = 0#
position Masking = 1#
position Pending = 2#
position Transaction = 3#

readRegister# :: Register -> State# RealWorld -> (# State# RealWorld, Int# #)
readRegister# register = readIntOffAddr# threadState# (position register)

writeRegister# :: Register -> Int# -> State# RealWorld -> State# RealWorld
writeRegister# register = writeIntOffAddr# threadState# (position register)

readRegister :: Register -> IO Int
readRegister register = IO (\state -> case readRegister# register state of (# state', n #) -> (# state', I# n #))

writeRegister :: Register -> Int -> IO ()
writeRegister register (I# n) = IO (\state -> (# writeRegister# register n state, () #))

enterCritical, leaveCritical :: IO ()
enterCritical = writeRegister Critical 1
leaveCritical = writeRegister Critical 0

-- | The values of 'Masking'.
unmasked, uninterruptible, interruptible :: Int
unmasked = 0
uninterruptible = 1
interruptible = 3

-- | The bits of the runtime's @Event@.
newtype Events = Events Int

foreign import ccall unsafe "tenon_take_events" takeEvents :: IO Events

isTick, isUserInterrupt, hasFinalisers, isBusyThunk :: Events -> Bool
isTick = hasBit 1#
isUserInterrupt = hasBit 2#
hasFinalisers = hasBit 4#
isBusyThunk = hasBit 8#

hasBit :: Int# -> Events -> Bool
hasBit bit (Events (I# bits)) = isTrue# (andI# bit bits /=# 0#)

data Services = Services
  { handleEvents :: IO ()
  -- ^ The runtime starts this in a critical section, which it ends.
  , deliverPending :: IO ()
  -- ^ Raises the exception that 'Pending' stands for.
  , waitFor :: Int -> Int -> IO ()
  -- ^ Waits until a descriptor has one of these @poll@ events.
  }

services :: Cell Services
services = case runRW# (unIO (newCell (Services handleAlone deliverAlone waitAlone))) of (# _, cell #) -> cell
{-# NOINLINE services #-}

-- | With one thread, only Ctrl-C can interrupt.
handleAlone, deliverAlone :: IO ()
handleAlone = do
  events <- takeEvents
  leaveCritical
  when (isUserInterrupt events) (writeRegister Pending 1)
  masking <- readRegister Masking
  when (masking == unmasked) deliverIfPending
deliverAlone = writeRegister Pending 0 >> interrupt userInterrupt

waitAlone :: Int -> Int -> IO ()
waitAlone descriptor events = do
  _ <- waitForDescriptors 1 [(descriptor, events)] (I# -1#)
  handleAlone
  masking <- readRegister Masking
  when (masking == interruptible) deliverIfPending

setMasking :: Int -> IO ()
setMasking masking = do
  writeRegister Masking masking
  when (masking == unmasked) deliverIfPending

-- | Called where the running thread has become interruptible.
deliverIfPending :: IO ()
deliverIfPending = do
  pending <- readRegister Pending
  when (pending /= 0) deliverNow

deliverNow :: IO ()
deliverNow = readCell services >>= deliverPending
{-# NOINLINE deliverNow #-}

-- | Raises an asynchronous exception. This returns if a thunk that it interrupts is forced again.
interrupt :: Exception -> IO ()
interrupt exception = IO (\state -> (# interrupt# exception state, () #))

foreign import ccall unsafe "tenon_scheduler_wait" pollArray :: MutableByteArray# RealWorld -> Int -> Int -> IO ()

-- | Waits, for at most this many microseconds unless that is negative, for a signal or for one of @count@ descriptors
-- to have its events. Says of each whether it is ready.
waitForDescriptors :: Int -> [(Int, Int)] -> Int -> IO [Bool]
waitForDescriptors count@(I# entries) wanted timeout = IO $ \state0 -> case newByteArray# (8# *# entries) state0 of
  (# state1, array #) ->
    let fill index ((I# descriptor, I# events) : rest) state =
          fill (index +# 1#) rest (writeIntArray# array index (descriptor +# uncheckedIShiftL# events 32#) state)
        fill _ [] state = state
        collect -1# ready state = (# state, ready #)
        collect index ready state = case readIntArray# array index state of
          (# state', entry #) -> collect (index -# 1#) (isTrue# (uncheckedIShiftRL# entry 48# /=# 0#) : ready) state'
     in collect (entries -# 1#) [] (lower (pollArray array count timeout) (fill 0# wanted state1))

-- | Lets Ctrl-C, a full stack and a value that needs itself raise their exceptions.
handleRuntimeEvents# :: State# RealWorld -> State# RealWorld
handleRuntimeEvents# = setHandlers# (unIO (readCell services >>= handleEvents)) nonTermination stackOverflow

waitRead#, waitWrite# :: Int# -> State# RealWorld -> State# RealWorld
waitRead# descriptor = lower (waitOn (I# descriptor) 1)
waitWrite# descriptor = lower (waitOn (I# descriptor) 4)

waitOn :: Int -> Int -> IO ()
waitOn descriptor events = readCell services >>= \current -> waitFor current descriptor events
{-# NOINLINE waitOn #-}
