{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops for transactional memory.
--
-- On one core, one transaction runs at a time. It writes in place and keeps a log to undo that, so it never needs
-- validating. If its thread is switched out, the other threads' transactions wait. Only a transaction that retries
-- needs to know what it read, so it runs a second time to find out.
module GHC.Prim.STM
  ( atomically#, retry#, catchRetry#, catchSTM#, newTVar#, readTVar#, readTVarIO#, writeTVar#, sameTVar#
  ) where

import GHC.Base
import GHC.Num ((+))
import GHC.Prim.Runtime
import GHC.Prim.Scheduler

foreign import forward "GHC.IO.Exception.nestedAtomically" nestedAtomically :: Exception

-- | The bits of 'Transaction', besides the scheduler's.
active, recording, retrying :: Int
active = 1
recording = 2
retrying = 4

has :: Int -> Int -> Bool
has (I# bits) (I# bit) = isTrue# (andI# bits bit /=# 0#)

toggle :: Int -> IO ()
toggle (I# bit) = readRegister Transaction >>= \(I# bits) -> writeRegister Transaction (I# (xorI# bits bit))

-- | A @TVar#@ is an array of its value and its waiters, the latest first.
type Slots = SmallMutableArray# RealWorld Any

data Writes = NoWrites | Write Slots Any !Writes

data Reads = NoReads | Read Slots !Reads

data Log = Log {written :: !(Cell Writes), seen :: !(Cell Reads)}

theLog :: Log
theLog = case runRW# (unIO (liftM2 Log (newCell NoWrites) (newCell NoReads))) of (# _, new #) -> new
{-# NOINLINE theLog #-}

get :: Slots -> Int# -> IO a
get slots index = IO (readSmallArray# (unsafeCoerce# slots) index)

set :: Slots -> Int# -> a -> IO ()
set slots index value = IO (\state -> (# writeSmallArray# (unsafeCoerce# slots) index value state, () #))

newTVar# :: a -> State# RealWorld -> (# State# RealWorld, TVar# RealWorld a #)
newTVar# value state = case newSmallArray# 2# [] state of
  (# state', slots #) -> (# lower (set (unsafeCoerce# slots) 0# value) state', unsafeCoerce# slots #)

sameTVar# :: TVar# RealWorld a -> TVar# RealWorld a -> Int#
sameTVar# one other = sameSmallMutableArray# (unsafeCoerce# one) (unsafeCoerce# other)

readTVar#, readTVarIO# :: TVar# RealWorld a -> Action a
readTVar# var = unIO $ do
  bits <- readRegister Transaction
  when (bits `has` recording) (record (unsafeCoerce# var))
  get (unsafeCoerce# var) 0#
readTVarIO# var state0 = case readIntOffAddr# threadState# 3# state0 of
  (# state1, -1# #) -> readTVarIO# var (lower yield state1)
  (# state1, _ #) -> readSmallArray# (unsafeCoerce# var) 0# state1

record :: Slots -> IO ()
record slots = readCell (seen theLog) >>= writeCell (seen theLog) . Read slots
{-# NOINLINE record #-}

writeTVar# :: TVar# RealWorld a -> a -> State# RealWorld -> State# RealWorld
writeTVar# var value = lower $ do
  old <- get (unsafeCoerce# var) 0#
  readCell (written theLog) >>= writeCell (written theLog) . Write (unsafeCoerce# var) old
  set (unsafeCoerce# var) 0# value

retry# :: Action a
retry# state = raiseIO# () (lower (toggle retrying) state)

-- | Takes back the logged writes, and leaves these in their place.
undo :: Writes -> IO ()
undo earlier = readCell (written theLog) >>= go >> writeCell (written theLog) earlier
  where
    go NoWrites = pure ()
    go (Write slots old rest) = set slots 0# old >> go rest

-- | Runs part of a transaction. If that raises something which @catches@ accepts, given the transaction's bits, its
-- writes are undone and @handler@ runs.
nested :: (Int -> Bool) -> Action a -> (Exception -> IO a) -> Action a
nested catches action handler = unIO $ do
  enterCritical
  earlier <- readCell (written theLog)
  writeCell (written theLog) NoWrites
  let keepWrites = readCell (written theLog) >>= writeCell (written theLog) . (`before` earlier) >> leaveCritical
  attempt action (<$ keepWrites) $ \exception -> do
    bits <- readRegister Transaction
    if catches bits && not (bits `has` interrupted)
      then undo earlier >> leaveCritical >> handler exception
      else keepWrites >> IO (raiseIO# exception)
  where
    before NoWrites rest = rest
    before writes NoWrites = writes
    before (Write slots old more) rest = Write slots old (before more rest)
{-# INLINE nested #-}

-- | Runs an action outside the critical section that it is called in, and goes on by the outcome inside one. The 0 is
-- the position of 'Critical': between primops, no event can come.
attempt :: Action a -> (a -> IO b) -> (Exception -> IO b) -> IO b
attempt action returned raised = IO $ \state0 -> case unguarded action state0 of
  (# state1, 0#, result #) -> unIO (returned result) state1
  (# state1, _, exception #) -> unIO (raised (unsafeCoerce# exception)) state1
{-# INLINE attempt #-}

unguarded :: Action a -> State# RealWorld -> (# State# RealWorld, Int#, a #)
unguarded action state0 = case try# action (writeIntOffAddr# threadState# 0# 0# state0) of
  (# state1, flag, outcome #) -> (# writeIntOffAddr# threadState# 0# 1# state1, flag, outcome #)
{-# NOINLINE unguarded #-}

catchRetry# :: Action a -> Action a -> Action a
catchRetry# first second = nested (`has` retrying) first (\_ -> toggle retrying >> IO second)

catchSTM# :: Action a -> (exception -> Action a) -> Action a
catchSTM# action handler = nested (not . (`has` retrying)) action (IO . handler . unsafeCoerce#)

atomically# :: Action a -> Action a
atomically# action = unIO (transact active action)

transact :: Int -> Action a -> IO a
transact mode action = do
  enterCritical
  bits <- readRegister Transaction
  case bits of
    0 -> writeRegister Transaction mode >> attempt action (<$ commit) (abort action)
    _ | bits == heldElsewhere -> yield >> transact mode action
      | otherwise -> leaveCritical >> IO (raiseIO# nestedAtomically)
{-# NOINLINE transact #-}

commit :: IO ()
commit = do
  readCell (written theLog) >>= wakeReaders
  writeCell (written theLog) NoWrites
  bits <- readRegister Transaction
  writeRegister Transaction 0
  when (bits `has` recording) (writeCell (seen theLog) NoReads)
  if bits `has` yieldWanted then yield else leaveCritical
  where
    wakeReaders NoWrites = pure ()
    wakeReaders (Write slots _ rest) = do
      waiters <- get slots 1#
      case waiters of
        [] -> pure ()
        _ -> set slots 1# [] >> foldr (\waiter earlier -> earlier <* wake waiter ()) (pure ()) waiters
      wakeReaders rest

abort :: Action a -> Exception -> IO a
abort action exception = do
  undo NoWrites
  bits <- readRegister Transaction
  writeRegister Transaction 0
  reads <- readCell (seen theLog)
  writeCell (seen theLog) NoReads
  let again = transact active action
  case () of
    _ | bits `has` interrupted -> leaveCritical >> interrupt exception >> again
      | not (bits `has` retrying) -> leaveCritical >> IO (raiseIO# exception)
      | bits `has` recording -> block OnSTM (enlist reads) (pure ()) (pure ()) >> again
      | otherwise -> transact (active + recording) action
  where
    enlist NoReads _ = pure ()
    enlist (Read slots rest) waiter@(Cell var) = do
      waiters <- get slots 1# >>= dropFinished
      case waiters of
        Cell latest : _ | isTrue# (sameMutVar# latest var) -> pure ()
        _ -> set slots 1# (waiter : waiters)
      enlist rest waiter
    dropFinished :: [Waiter ()] -> IO [Waiter ()]
    dropFinished waiters@(waiter : rest) =
      isWaiting waiter >>= \isLive -> if isLive then pure waiters else dropFinished rest
    dropFinished [] = pure []
{-# NOINLINE abort #-}
