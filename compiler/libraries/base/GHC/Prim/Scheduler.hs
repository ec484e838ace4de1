{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Green threads on the runtime's coroutines: the run queue, blocking, and exceptions between threads.
--
-- The scheduler's state changes only in critical sections. A switch happens inside one, and the thread that goes on
-- ends it.
module GHC.Prim.Scheduler
  ( Thread (..), Status (..), running, spawn, yield, throwTo, sleep, startScheduler
  , Waiter, Reason (..), block, wake, isWaiting
  , heldElsewhere, yieldWanted, interrupted
  ) where

import GHC.Base
import GHC.List (filter, length, zip)
import GHC.Num
import GHC.Prim.Queue
import GHC.Prim.Runtime

foreign import forward "GHC.IO.Exception.blockedIndefinitelyOnMVar" blockedOnMVar :: Exception
foreign import forward "GHC.IO.Exception.blockedIndefinitelyOnSTM" blockedOnSTM :: Exception

-- | Microseconds.
foreign import ccall unsafe "tenon_scheduler_clock" clock :: IO Int

data Thread = Thread
  { number :: !Int
  , identity :: !(Cell Thread)
  -- ^ Holds the thread. It is the @ThreadId#@, and the key of the weak pointer that finds deadlocks.
  , coroutine :: Coroutine#
  , status :: !(Cell Status)
  , savedMasking :: !(Cell Int)
  , thrown :: !(Cell [Throw])
  -- ^ The exceptions that wait to be raised in it, oldest first.
  , watcher :: !(Cell Watcher)
  }

-- | A blocked thread's status says how to clear up after its waiter, should the wait be cancelled.
data Status = Runnable | forall a. Blocked !Reason !(Waiter a) (IO ()) | Finished

data Reason = OnMVar | OnMVarRead | OnSTM | OnRead | OnWrite | OnDelay | OnThrow

-- | An exception, and its thrower if that waits for it to be raised.
data Throw = Throw Exception !(Maybe (Waiter ()))

data Watcher = Unwatched | Watcher (Weak# Thread)

-- | One wait of one thread. A queue may keep a cancelled one, which holds nothing alive.
type Waiter a = Cell (Wait a)

data Wait a = Waiting !Thread | Woken a | Cancelled

data Scheduler = Scheduler
  { current :: !(Cell Thread)
  , runnable :: !(Cell (Queue Thread))
  , sleepers :: !(Cell (Timeline (Waiter ())))
  , sleepsUntilPurge :: !(Cell Int)
  , pollers :: !(Cell [((Int, Int), Waiter ())])
  , lastNumber :: !(Cell Int)
  , mainWatcher :: !(Cell Watcher)
  }

scheduler :: Scheduler
scheduler = case runRW# (unIO start) of (# _, started #) -> started
  where
    start = do
      main <- IO (\state -> case runningCoroutine# state of (# state', it #) -> unIO (newThread 1 it) state')
      pending <- readRegister Pending
      when (pending /= 0) (writeCell (thrown main) [Throw userInterrupt Nothing])
      writeCell services (Services handleAll (enterCritical >> deliver) waitForDescriptor)
      liftM5 Scheduler (newCell main) (newCell emptyQueue) (newCell emptyTimeline) (newCell 0) (newCell [])
        <*> newCell 1
        <*> pure (watcher main)
{-# NOINLINE scheduler #-}

-- | The thread that is running.
running :: IO Thread
running = readCell (current scheduler)

-- | Makes sure that finalisers will be run.
startScheduler :: IO ()
startScheduler = IO (\state -> case seq# scheduler state of (# state', _ #) -> (# state', () #))

forEach :: [a] -> (a -> IO ()) -> IO ()
forEach items action = foldr ((>>) . action) (pure ()) items

update :: Cell a -> (a -> a) -> IO ()
update cell change = readCell cell >>= writeCell cell . change

newThread :: Int -> Coroutine# -> IO Thread
newThread threadNumber stack = do
  self <- newCell (unsafeCoerce# ())
  !thread <-
    liftM4 (Thread threadNumber self stack) (newCell Runnable) (readRegister Masking >>= newCell) (newCell [])
      (newCell Unwatched)
  writeCell self thread
  watch thread
  pure thread

-- | Arranges that a thread which nothing can reach, and so nothing can wake, gets an exception.
watch :: Thread -> IO ()
watch thread@Thread {identity = Cell key} = IO $ \state -> case newWeak# key thread (revive thread) 2# state of
  (# state', weak #) -> unIO (writeCell (watcher thread) (Watcher weak)) state'

revive :: Thread -> IO ()
revive thread = do
  enterCritical
  watch thread
  now <- readCell (status thread)
  case now of
    -- Its target is stuck too, and the exception for that one releases it.
    Blocked OnThrow _ _ -> pure ()
    Blocked reason _ _ -> do
      update (thrown thread) (Throw (case reason of OnSTM -> blockedOnSTM; _ -> blockedOnMVar) Nothing :)
      cancel thread
    _ -> pure ()
  leaveCritical

-- | Starts a thread, which inherits the masking state. Call it in a critical section.
spawn :: IO () -> IO Thread
spawn action = do
  update (lastNumber scheduler) (+ 1)
  threadNumber <- readCell (lastNumber scheduler)
  thread <- IO $ \state -> case newCoroutine# (unIO (runThread action)) state of
    (# state', stack #) -> unIO (newThread threadNumber stack) state'
  makeRunnable thread
  pure thread
{-# NOINLINE spawn #-}

runThread :: IO () -> IO ()
runThread action = do
  IO $ \state -> case try# (unIO (resume >> action)) state of
    (# state', _, _ #) -> (# writeIntOffAddr# threadState# 0# 1# state', () #)
  self <- running
  writeCell (status self) Finished
  waiting <- readCell (thrown self)
  forEach waiting (\(Throw _ thrower) -> release thrower)
  watched <- readCell (watcher self)
  case watched of
    Watcher weak -> IO (\state -> case finalizeWeak# weak state of (# state', _, _ #) -> (# state', () #))
    Unwatched -> pure ()
  nextThread >>= switchTo 1#

makeRunnable :: Thread -> IO ()
makeRunnable thread = do
  writeCell (status thread) Runnable
  update (runnable scheduler) (enqueue thread)
{-# INLINE makeRunnable #-}

-- | The values of 'Transaction' that the scheduler deals in: the state while another thread's transaction is
-- unfinished, and two bits of the running thread's own.
heldElsewhere, yieldWanted, interrupted :: Int
heldElsewhere = I# -1#
yieldWanted = 8
interrupted = 16

setTransactionBit :: Int -> Int -> IO ()
setTransactionBit (I# bit) (I# transaction) =
  when (isTrue# (transaction ># 0#)) (writeRegister Transaction (I# (orI# transaction bit)))

-- | The flag says that the running thread has finished.
switchTo :: Int# -> Thread -> IO ()
switchTo finished next = do
  writeCell (current scheduler) next
  readCell (savedMasking next) >>= writeRegister Masking
  waiting <- readCell (thrown next)
  writeRegister Pending (case waiting of [] -> 0; _ -> 1)
  IO (\state -> (# switchCoroutine# (coroutine next) finished state, () #))

-- | Runs other threads until this one is runnable and its turn has come.
reschedule :: Thread -> IO ()
reschedule self = do
  readRegister Masking >>= writeCell (savedMasking self)
  transaction <- readRegister Transaction
  when (transaction > 0) (writeRegister Transaction heldElsewhere)
  nextThread >>= switchTo 0#
  when (transaction > 0) (writeRegister Transaction transaction)

-- | Ends a critical section in which the thread may have been thrown to.
resume :: IO ()
resume = do
  leaveCritical
  masking <- readRegister Masking
  when (masking == unmasked) deliverIfPending

nextThread :: IO Thread
nextThread = go
  where
    go = readCell (runnable scheduler) >>= \queue -> case dequeue queue of
      Just (thread, rest) -> thread <$ writeCell (runnable scheduler) rest
      Nothing -> idle >> go
{-# INLINE nextThread #-}

-- | Waits for something to happen, when no thread can run.
idle :: IO ()
idle = do
  delay <- wakeSleepers
  descriptors <- livePollers
  queue <- readCell (runnable scheduler)
  case descriptors of
    _ | not (isEmptyQueue queue) -> pure ()
    -- The stack that this runs on is a root, so another thread must look for the unreachable ones.
    [] | delay < 0 -> spawnUnmasked findDeadlocks
    _ -> wakePollers descriptors delay >> takeEvents >>= handleShared
{-# NOINLINE idle #-}

findDeadlocks :: IO ()
findDeadlocks = do
  enterCritical
  IO (\state -> (# performGC# 1# state, () #))
  startFinalisers
  queue <- readCell (runnable scheduler)
  when (isEmptyQueue queue) (wakePollers [] (I# -1#) >> takeEvents >>= handleShared)

spawnUnmasked :: IO () -> IO ()
spawnUnmasked action = spawn action >>= \thread -> writeCell (savedMasking thread) unmasked

startFinalisers :: IO ()
startFinalisers = withFinaliser (spawnUnmasked . runFrom)
  where
    withFinaliser use = IO $ \state -> case takeFinalizer# state of
      (# state', 0#, _ #) -> (# state', () #)
      (# state', _, finaliser #) -> unIO (use finaliser) state'
    runFrom :: IO () -> IO ()
    runFrom finaliser = IO $ \state -> case try# (unIO finaliser) state of
      (# state', _, _ #) -> unIO (writeRegister Masking unmasked >> withFinaliser runFrom) state'

-- | Deals with the events that are not meant for the running thread in particular.
handleShared :: Events -> IO ()
handleShared events = do
  when (hasFinalisers events) startFinalisers
  watched <- readCell (mainWatcher scheduler)
  case watched of
    Watcher weak | isUserInterrupt events -> IO $ \state -> case deRefWeak# weak state of
      (# state', 0#, _ #) -> (# state', () #)
      (# state', _, main #) -> unIO (post main (Throw userInterrupt Nothing)) state'
    _ -> pure ()

handleAll :: IO ()
handleAll = do
  events <- takeEvents
  self <- running
  readRegister Masking >>= writeCell (savedMasking self)
  handleShared events
  transaction@(I# bits) <- readRegister Transaction
  let mayFinishFirst = transaction > 0 && isTrue# (case yieldWanted of I# bit -> andI# bits bit ==# 0#)
  case () of
    _ | isBusyThunk events -> sleep 100
      | mayFinishFirst -> setTransactionBit yieldWanted transaction >> leaveCritical
      | otherwise -> livePollers >>= \descriptors -> wakePollers descriptors 0 >> yield

yield :: IO ()
yield = do
  enterCritical
  self <- running
  _ <- wakeSleepers
  makeRunnable self
  reschedule self
  resume
{-# NOINLINE yield #-}

-- | Blocks the running thread, in a critical section that this ends. @enlist@ leaves the waiter where a waker will
-- find it. If an exception cancels the wait, @clearUp@ is run; and should the interrupted work be resumed, @again@.
block :: Reason -> (Waiter a -> IO ()) -> IO () -> IO a -> IO a
block reason enlist clearUp again = do
  pending <- readRegister Pending
  masking <- readRegister Masking
  if pending /= 0 && masking /= uninterruptible
    then deliver >> again
    else do
      self <- running
      waiter <- newCell (Waiting self)
      enlist waiter
      writeCell (status self) (Blocked reason waiter clearUp)
      reschedule self
      outcome <- readCell waiter
      case outcome of
        Woken result -> result <$ resume
        _ -> deliver >> again
{-# INLINE block #-}

-- | Ends a wait with this result. False if it is already over.
wake :: Waiter a -> a -> IO Bool
wake waiter result = do
  wait <- readCell waiter
  case wait of
    Waiting thread -> True <$ (writeCell waiter (Woken result) >> makeRunnable thread)
    _ -> pure False

wakeUp :: Waiter () -> IO ()
wakeUp waiter = wake waiter () >> pure ()

isWaiting :: Waiter a -> IO Bool
isWaiting waiter = readCell waiter >>= \wait -> pure $! case wait of Waiting _ -> True; _ -> False

cancel :: Thread -> IO ()
cancel thread = do
  now <- readCell (status thread)
  case now of
    Blocked _ waiter clearUp -> writeCell waiter Cancelled >> clearUp >> makeRunnable thread
    _ -> pure ()

release :: Maybe (Waiter ()) -> IO ()
release (Just thrower) = wakeUp thrower
release Nothing = pure ()

-- | Raises the running thread's oldest pending exception, and ends the critical section.
deliver :: IO ()
deliver = do
  self <- running
  waiting <- readCell (thrown self)
  case waiting of
    [] -> writeRegister Pending 0 >> leaveCritical
    Throw exception thrower : rest -> do
      writeCell (thrown self) rest
      writeRegister Pending (length rest)
      isWanted <- case thrower of Just waiter -> wake waiter (); Nothing -> pure True
      if isWanted then raise exception else deliver
{-# NOINLINE deliver #-}

raise :: Exception -> IO ()
raise exception = do
  readRegister Transaction >>= setTransactionBit interrupted
  IO (\state -> (# interrupt# exception (writeIntOffAddr# threadState# 0# 0# state), () #))

-- | Leaves an exception for a thread, and wakes it if it is blocked and can be interrupted.
post :: Thread -> Throw -> IO ()
post target throw = do
  update (thrown target) (++ [throw])
  self <- running
  when (number self == number target) (writeRegister Pending 1)
  masking <- readCell (savedMasking target)
  when (masking /= uninterruptible) (cancel target)

-- | Returns once the target can do nothing else before it raises the exception.
throwTo :: Thread -> Exception -> IO ()
throwTo target exception = do
  enterCritical
  self <- running
  now <- readCell (status target)
  masking <- readCell (savedMasking target)
  earlier <- readCell (thrown target)
  let isReady = case (earlier, now) of
        ([], Blocked {}) -> masking /= uninterruptible
        ([], _) -> masking == unmasked
        _ -> False
  case now of
    Finished -> leaveCritical
    _ | number self == number target -> raise exception
      | isReady -> post target (Throw exception Nothing) >> leaveCritical
      | otherwise -> block OnThrow (post target . Throw exception . Just) (pure ()) (throwTo target exception)

-- | Blocks for this many microseconds.
sleep :: Int -> IO ()
sleep microseconds = clock >>= \now -> sleepUntil (now + min microseconds 0x3000000000000000)

sleepUntil :: Int -> IO ()
sleepUntil deadline = do
  enterCritical
  purgeSleepers
  block OnDelay (update (sleepers scheduler) . schedule deadline) (pure ()) sleepOn
  where
    -- A thunk that is resumed after its time must go on, or each new exception would find it asleep again.
    sleepOn = clock >>= \now -> when (now < deadline) (sleepUntil deadline)

-- | Now and then drops the cancelled sleeps, of which each @timeout@ that does not expire leaves one.
purgeSleepers :: IO ()
purgeSleepers = do
  remaining <- readCell (sleepsUntilPurge scheduler)
  writeCell (sleepsUntilPurge scheduler) (remaining - 1)
  when (remaining == 0) $ do
    timeline <- readCell (sleepers scheduler)
    writeCell (sleepers scheduler) emptyTimeline
    writeCell (sleepsUntilPurge scheduler) 64
    forEach (entries timeline) $ \(deadline, waiter) -> isWaiting waiter >>= \isLive -> when isLive $ do
      update (sleepers scheduler) (schedule deadline waiter)
      update (sleepsUntilPurge scheduler) (+ 1)

-- | Wakes the threads whose time has come. Gives the time until the next, which is negative if there is none.
wakeSleepers :: IO Int
wakeSleepers = do
  timeline <- readCell (sleepers scheduler)
  case earliest timeline of
    Nothing -> pure (I# -1#)
    Just (deadline, waiter, rest) -> do
      isLive <- isWaiting waiter
      now <- clock
      if isLive && deadline > now
        then pure $! deadline - now
        else writeCell (sleepers scheduler) rest >> wakeUp waiter >> wakeSleepers

waitForDescriptor :: Int -> Int -> IO ()
waitForDescriptor descriptor events = do
  enterCritical
  let enlist waiter = update (pollers scheduler) (((descriptor, events), waiter) :)
  block (if events == 1 then OnRead else OnWrite) enlist (pure ()) (waitForDescriptor descriptor events)

livePollers :: IO [((Int, Int), Waiter ())]
livePollers = do
  live <- readCell (pollers scheduler) >>= foldr keep (pure [])
  live <$ writeCell (pollers scheduler) live
  where
    keep poller@(_, waiter) rest = isWaiting waiter >>= \isLive -> if isLive then fmap (poller :) rest else rest

wakePollers :: [((Int, Int), Waiter ())] -> Int -> IO ()
wakePollers [] 0 = pure ()
wakePollers waiting timeout = do
  ready <- waitForDescriptors (length waiting) (map (\(wanted, _) -> wanted) waiting) timeout
  forEach (filter (\(isReady, _) -> isReady) (zip ready waiting)) (\(_, (_, waiter)) -> wakeUp waiter)
