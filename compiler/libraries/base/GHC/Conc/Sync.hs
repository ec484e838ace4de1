{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Threads, with their representation. They all run on one core, so there is one capability and no spark.
module GHC.Conc.Sync
  ( ThreadId (..), forkIO, forkIOWithUnmask, forkOn, forkOnWithUnmask, childHandler
  , myThreadId, killThread, throwTo, yield, threadDelay, labelThread, mkWeakThreadId
  , ThreadStatus (..), BlockReason (..), threadStatus, threadCapability
  , numCapabilities, getNumCapabilities, setNumCapabilities, getNumProcessors
  , par, pseq, numSparks, runSparks
  , setUncaughtExceptionHandler, getUncaughtExceptionHandler, reportError, reportStackOverflow
  , module GHC.Conc.STM
  ) where

import GHC.Base
import GHC.Conc.STM
import GHC.Exception.Type
import GHC.IO
import GHC.IO.Exception
import GHC.Internal.Buffer (effect)
import GHC.Num
import GHC.Prim.Concurrent
import GHC.Show
import GHC.TopHandler
import GHC.Weak

infixr 0 `par`, `pseq`

data ThreadId = ThreadId ThreadId#

number :: ThreadId -> Int
number (ThreadId thread) = I# (threadNumber# thread)

instance Eq ThreadId where
  a == b = number a == number b

instance Ord ThreadId where
  compare a b = compare (number a) (number b)

instance Show ThreadId where
  showsPrec precedence thread = showParen (precedence > 10) (showString "ThreadId " . shows (number thread))

-- | The new thread inherits the masking state, and reports an exception that it does not catch.
forkIO :: IO () -> IO ThreadId
forkIO action = IO $ \s -> case fork# (action `catch` childHandler) s of
  (# later, thread #) -> (# later, ThreadId thread #)

forkIOWithUnmask :: ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkIOWithUnmask action = forkIO (action unsafeUnmask)

forkOn :: Int -> IO () -> IO ThreadId
forkOn _ = forkIO

forkOnWithUnmask :: Int -> ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkOnWithUnmask _ action = forkIOWithUnmask action

-- | A thread that is killed or deadlocked ends in silence.
childHandler :: SomeException -> IO ()
childHandler raised
  | Just BlockedIndefinitelyOnMVar <- fromException raised = pure ()
  | Just BlockedIndefinitelyOnSTM <- fromException raised = pure ()
  | Just ThreadKilled <- fromException raised = pure ()
  | Just StackOverflow <- fromException raised = reportStackOverflow
  | otherwise = reportError raised `catch` childHandler
{-# NOINLINE childHandler #-}

myThreadId :: IO ThreadId
myThreadId = IO (\s -> case myThreadId# s of (# later, thread #) -> (# later, ThreadId thread #))

killThread :: ThreadId -> IO ()
killThread thread = throwTo thread ThreadKilled

-- | Returns once the exception has been raised in the thread.
throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo (ThreadId thread) e = effect (killThread# thread (toException e))

yield :: IO ()
yield = effect yield#

-- | Sleeps for at least so many microseconds.
threadDelay :: Int -> IO ()
threadDelay (I# microseconds) = effect (delay# microseconds)

-- | Labels only appear in GHC's event log, which Tenon does not write.
labelThread :: ThreadId -> String -> IO ()
labelThread _ _ = pure ()

mkWeakThreadId :: ThreadId -> IO (Weak ThreadId)
mkWeakThreadId identity@(ThreadId thread) = mkWeakUnlifted thread identity Nothing

data BlockReason
  = BlockedOnMVar | BlockedOnBlackHole | BlockedOnException | BlockedOnSTM | BlockedOnForeignCall
  | BlockedOnIOCompletion | BlockedOnOther
  deriving (Eq, Ord, Show)

data ThreadStatus = ThreadRunning | ThreadFinished | ThreadBlocked BlockReason | ThreadDied
  deriving (Eq, Ord, Show)

threadStatus :: ThreadId -> IO ThreadStatus
threadStatus (ThreadId thread) = IO $ \s -> case threadStatus# thread s of
  (# later, code, _, _ #) -> (# later, decode code #)
  where
    decode code = case code of
      0# -> ThreadRunning
      1# -> ThreadBlocked BlockedOnMVar
      2# -> ThreadBlocked BlockedOnBlackHole
      6# -> ThreadBlocked BlockedOnSTM
      12# -> ThreadBlocked BlockedOnException
      14# -> ThreadBlocked BlockedOnMVar
      16# -> ThreadFinished
      17# -> ThreadDied
      _ -> ThreadBlocked BlockedOnOther

threadCapability :: ThreadId -> IO (Int, Bool)
threadCapability _ = pure (0, False)

numCapabilities :: Int
numCapabilities = 1

getNumCapabilities, getNumProcessors, numSparks :: IO Int
getNumCapabilities = pure numCapabilities
getNumProcessors = pure 1
numSparks = pure 0

setNumCapabilities :: Int -> IO ()
setNumCapabilities count =
  when (count <= 0) (failIO ("setNumCapabilities: Capability count (" ++ shows count ") must be positive"))

runSparks :: IO ()
runSparks = pure ()

-- | 'pseq' evaluates its first argument before its second, where 'seq' promises no order.
par, pseq :: a -> b -> b
par _ result = result
pseq first result = first `seq` lazy result
{-# INLINE pseq #-}
