{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | GHC's primops on @MVar#@, which is a mutable cell. A value goes straight to the first thread that waits for it.
module GHC.Prim.MVar
  ( newMVar#, takeMVar#, readMVar#, putMVar#, tryTakeMVar#, tryReadMVar#, tryPutMVar#, isEmptyMVar#, sameMVar#
  ) where

import GHC.Base
import GHC.Prim.Queue
import GHC.Prim.Runtime
import GHC.Prim.Scheduler

data Contents a = Empty | Full a | Awaited !(Queue (Receiver a)) | Crowded a !(Queue (Sender a))

-- | Readers stand before takers.
data Receiver a = Taker !(Waiter a) | Reader !(Waiter a)

data Sender a = Sender a !(Waiter ())

cellOf :: MVar# RealWorld a -> Cell (Contents a)
cellOf var = Cell (unsafeCoerce# var)

newMVar# :: State# RealWorld -> (# State# RealWorld, MVar# RealWorld a #)
newMVar# state = case newMutVar# Empty state of (# state', var #) -> (# state', unsafeCoerce# var #)

sameMVar# :: MVar# RealWorld a -> MVar# RealWorld a -> Int#
sameMVar# one other = case (cellOf one, cellOf other) of (Cell first, Cell second) -> sameMutVar# first second

-- | Begins a critical section, and goes on by what the variable holds.
examine :: Cell (Contents a) -> (Queue (Receiver a) -> IO b) -> (a -> Queue (Sender a) -> IO b) -> IO b
examine cell whenEmpty whenFull = do
  enterCritical
  contents <- readCell cell
  case contents of
    Empty -> whenEmpty emptyQueue
    Awaited receivers -> whenEmpty receivers
    Full value -> whenFull value emptyQueue
    Crowded value senders -> whenFull value senders
{-# INLINE examine #-}

-- | Empties a full variable, or lets its first sender fill it again, and ends the critical section.
vacate :: Cell (Contents a) -> Queue (Sender a) -> IO ()
vacate cell senders = case dequeue senders of
  Nothing -> writeCell cell Empty >> leaveCritical
  Just (Sender value waiter, rest) -> do
    isSent <- wake waiter ()
    if isSent
      then writeCell cell (if isEmptyQueue rest then Full value else Crowded value rest) >> leaveCritical
      else vacate cell rest

-- | Fills an empty variable, or gives the value to its receivers, and ends the critical section.
fill :: Cell (Contents a) -> a -> Queue (Receiver a) -> IO ()
fill cell value receivers = case dequeue receivers of
  Nothing -> writeCell cell (Full value) >> leaveCritical
  Just (Reader waiter, rest) -> wake waiter value >> fill cell value rest
  Just (Taker waiter, rest) -> do
    isTaken <- wake waiter value
    if isTaken
      then writeCell cell (if isEmptyQueue rest then Empty else Awaited rest) >> leaveCritical
      else fill cell value rest

dropCancelled :: Cell (Contents a) -> IO ()
dropCancelled cell = do
  contents <- readCell cell
  case contents of
    Awaited receivers -> dropEnds (isWaiting . waiterOf) receivers >>= writeCell cell . Awaited
    Crowded value senders ->
      dropEnds (\(Sender _ waiter) -> isWaiting waiter) senders >>= writeCell cell . Crowded value
    _ -> pure ()
  where
    waiterOf (Taker waiter) = waiter
    waiterOf (Reader waiter) = waiter

takeCell, takeSlowly, readFull :: Cell (Contents a) -> IO a
takeCell cell = do
  enterCritical
  contents <- readCell cell
  case contents of
    Full value -> value <$ (writeCell cell Empty >> leaveCritical)
    _ -> takeSlowly cell
takeSlowly cell = examine cell wait (\value senders -> value <$ vacate cell senders)
  where
    wait receivers = block OnMVar (enlist receivers) (dropCancelled cell) (takeSlowly cell)
    enlist receivers waiter = writeCell cell (Awaited (enqueue (Taker waiter) receivers))
{-# NOINLINE takeSlowly #-}
readFull cell = examine cell wait (\value _ -> value <$ leaveCritical)
  where
    wait receivers = block OnMVarRead (enlist receivers) (dropCancelled cell) (readFull cell)
    enlist receivers waiter = writeCell cell (Awaited (jumpQueue (Reader waiter) receivers))

putCell, putSlowly :: Cell (Contents a) -> a -> IO ()
putCell cell value = do
  enterCritical
  contents <- readCell cell
  case contents of
    Empty -> writeCell cell (Full value) >> leaveCritical
    Awaited receivers -> fill cell value receivers
    _ -> putSlowly cell value
putSlowly cell value = examine cell (fill cell value) wait
  where
    wait held senders = block OnMVar (enlist held senders) (dropCancelled cell) (putSlowly cell value)
    enlist held senders waiter = writeCell cell (Crowded held (enqueue (Sender value waiter) senders))
{-# NOINLINE putSlowly #-}

takeMVar#, readMVar# :: MVar# RealWorld a -> Action a
takeMVar# var = unIO (takeCell (cellOf var))
readMVar# var = unIO (readFull (cellOf var))

putMVar# :: MVar# RealWorld a -> a -> State# RealWorld -> State# RealWorld
putMVar# var value = lower (putCell (cellOf var) value)

flagged :: IO (Maybe a) -> State# RealWorld -> (# State# RealWorld, Int#, a #)
flagged (IO action) state = case action state of
  (# state', Just value #) -> (# state', 1#, value #)
  (# state', Nothing #) -> (# state', 0#, unsafeCoerce# () #)

flag :: IO Bool -> State# RealWorld -> (# State# RealWorld, Int# #)
flag (IO action) state = case action state of (# state', yes #) -> if yes then (# state', 1# #) else (# state', 0# #)

tryTakeMVar#, tryReadMVar# :: MVar# RealWorld a -> State# RealWorld -> (# State# RealWorld, Int#, a #)
tryTakeMVar# var =
  flagged (examine cell (\_ -> Nothing <$ leaveCritical) (\value rest -> Just value <$ vacate cell rest))
  where
    cell = cellOf var
tryReadMVar# var = flagged (examine (cellOf var) (\_ -> pure Nothing) (\value _ -> pure (Just value)) <* leaveCritical)

tryPutMVar# :: MVar# RealWorld a -> a -> State# RealWorld -> (# State# RealWorld, Int# #)
tryPutMVar# var value =
  flag (examine cell (\receivers -> True <$ fill cell value receivers) (\_ _ -> False <$ leaveCritical))
  where
    cell = cellOf var

isEmptyMVar# :: MVar# RealWorld a -> State# RealWorld -> (# State# RealWorld, Int# #)
isEmptyMVar# var = flag (examine (cellOf var) (\_ -> pure True) (\_ _ -> pure False) <* leaveCritical)
