{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The exceptions that actions and the runtime raise.
module GHC.IO.Exception
  ( IOException (..), IOError, IOErrorType (..), ioError, ioException, userError, unsupportedOperation
  , failureToIOError, mplusIO
  , ExitCode (..), ArrayException (..), AssertionFailed (..), FixIOException (..)
  , AsyncException (..), SomeAsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), Deadlock (..), NonTermination (..)
  , NestedAtomically (..), AllocationLimitExceeded (..), CompactionFailed (..)
  , stackOverflow, heapOverflow, userInterrupt, blockedIndefinitelyOnMVar, blockedIndefinitelyOnSTM
  , nonTermination, nestedAtomically, allocationLimitExceeded
  ) where

import Data.Typeable.Internal
import GHC.Exception
import GHC.IO hiding (failIO)
import GHC.IO.Handle.Types
import GHC.Internal.CInt
import GHC.Internal.Prelude
import GHC.Internal.Primitives (Int (I#), tagToEnum#, unpackCString#)
import GHC.Ptr

type IOError = IOException

data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_errno :: Maybe CInt
  , ioe_filename :: Maybe FilePath
  }
  deriving (Eq)

instance Exception IOException

instance Show IOException where
  showsPrec _ (IOError handle kind location description _ file) =
    subject . (if null location then id else label location) . shows kind . detail
    where
      subject = maybe (maybe id (label . show) handle) label file
      label text = showString text . showString ": "
      detail = if null description then id else showString " (" . showString description . showChar ')'

-- | The runtime names these by their index.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation | PermissionDenied
  | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError | InvalidArgument
  | InappropriateType | HardwareFault | UnsupportedOperation | TimeExpired | ResourceVanished | Interrupted
  deriving (Eq)

instance Show IOErrorType where
  show kind = case kind of
    AlreadyExists -> "already exists"
    NoSuchThing -> "does not exist"
    ResourceBusy -> "resource busy"
    ResourceExhausted -> "resource exhausted"
    EOF -> "end of file"
    IllegalOperation -> "illegal operation"
    PermissionDenied -> "permission denied"
    UserError -> "user error"
    UnsatisfiedConstraints -> "unsatisfied constraints"
    SystemError -> "system error"
    ProtocolError -> "protocol error"
    OtherError -> "failed"
    InvalidArgument -> "invalid argument"
    InappropriateType -> "inappropriate type"
    HardwareFault -> "hardware fault"
    UnsupportedOperation -> "unsupported operation"
    TimeExpired -> "timeout"
    ResourceVanished -> "resource vanished"
    Interrupted -> "interrupted"

ioError, ioException :: IOError -> IO a
ioError = throwIO
ioException = throwIO

userError :: String -> IOError
userError message = IOError Nothing UserError "" message Nothing Nothing

unsupportedOperation :: IOError
unsupportedOperation = IOError Nothing UnsupportedOperation "" "Operation is not supported" Nothing Nothing

failIO :: String -> IO a
failIO message = ioError (userError message)

mplusIO :: IO a -> IO a -> IO a
mplusIO first second = first `catch` \(_ :: IOError) -> second

foreign import ccall unsafe "tenon_failure_kind" failureKind :: Int -> Int
foreign import ccall unsafe "tenon_failure_description" failureDescription :: Int -> Ptr Char

-- | The error for an @errno@, or for one of the runtime's own failures, whose numbers start at 5000.
failureToIOError :: String -> Int -> Maybe Handle -> Maybe FilePath -> IOError
failureToIOError location code handle file = IOError handle kind location description errno file
  where
    kind = case failureKind code of I# index -> tagToEnum# index :: IOErrorType
    description = case failureDescription code of Ptr text -> unpackCString# text
    errno = if code < 5000 then Just (fromIntegral code) else Nothing

data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Show, Read)

instance Exception ExitCode

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Exception ArrayException

instance Show ArrayException where
  show problem = case problem of
    IndexOutOfBounds detail -> "array index out of range" `with` detail
    UndefinedElement detail -> "undefined array element" `with` detail
    where
      with text detail = if null detail then text else text ++ ": " ++ detail

-- | The root of the exceptions that arrive from outside a thread.
data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  showsPrec precedence (SomeAsyncException e) = showsPrec precedence e

instance Exception SomeAsyncException

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException = toException . SomeAsyncException

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException raised = fromException raised >>= \(SomeAsyncException e) -> cast e

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Exception AsyncException where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Show AsyncException where
  show StackOverflow = "stack overflow"
  show HeapOverflow = "heap overflow"
  show ThreadKilled = "thread killed"
  show UserInterrupt = "user interrupt"

data AllocationLimitExceeded = AllocationLimitExceeded

instance Exception AllocationLimitExceeded where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar
data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM
data Deadlock = Deadlock
data NonTermination = NonTermination
data NestedAtomically = NestedAtomically
data FixIOException = FixIOException
newtype CompactionFailed = CompactionFailed String

instance Show AllocationLimitExceeded where show _ = "allocation limit exceeded"
instance Show BlockedIndefinitelyOnMVar where show _ = "thread blocked indefinitely in an MVar operation"
instance Show BlockedIndefinitelyOnSTM where show _ = "thread blocked indefinitely in an STM transaction"
instance Show Deadlock where show _ = "<<deadlock>>"
instance Show NonTermination where show _ = "<<loop>>"
instance Show NestedAtomically where show _ = "Control.Concurrent.STM.atomically was nested"
instance Show FixIOException where show _ = "cyclic evaluation in fixIO"
instance Show CompactionFailed where show (CompactionFailed reason) = "compaction failed: " ++ reason

instance Exception BlockedIndefinitelyOnMVar
instance Exception BlockedIndefinitelyOnSTM
instance Exception Deadlock
instance Exception NonTermination
instance Exception NestedAtomically
instance Exception FixIOException
instance Exception CompactionFailed

stackOverflow, heapOverflow, userInterrupt, allocationLimitExceeded :: SomeException
stackOverflow = toException StackOverflow
heapOverflow = toException HeapOverflow
userInterrupt = toException UserInterrupt
allocationLimitExceeded = toException AllocationLimitExceeded

blockedIndefinitelyOnMVar, blockedIndefinitelyOnSTM, nonTermination, nestedAtomically :: SomeException
blockedIndefinitelyOnMVar = toException BlockedIndefinitelyOnMVar
blockedIndefinitelyOnSTM = toException BlockedIndefinitelyOnSTM
nonTermination = toException NonTermination
nestedAtomically = toException NestedAtomically
