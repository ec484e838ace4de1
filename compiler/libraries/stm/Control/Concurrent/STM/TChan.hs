-- | Transactional channels, which several readers can each read whole.
module Control.Concurrent.STM.TChan
  ( TChan, newTChan, newTChanIO, newBroadcastTChan, newBroadcastTChanIO, dupTChan, cloneTChan
  , readTChan, tryReadTChan, peekTChan, tryPeekTChan, writeTChan, unGetTChan, isEmptyTChan
  ) where

import Data.Maybe (isNothing)
import GHC.Conc.STM

data TChan a = TChan {readEnd :: !(TVar (Link a)), writeEnd :: !(TVar (Link a))}
  deriving (Eq)

type Link a = TVar (Cell a)

data Cell a = Hole | Item a !(Link a)

unreadable :: Link a
unreadable = errorWithoutStackTrace "reading from a TChan created by newBroadcastTChan; use dupTChan first"

-- | A broadcast channel holds on to nothing, so it can only be written to and duplicated.
newTChan, newBroadcastTChan :: STM (TChan a)
newTChan = unsafeIOToSTM newTChanIO
newBroadcastTChan = unsafeIOToSTM newBroadcastTChanIO

newTChanIO, newBroadcastTChanIO :: IO (TChan a)
newTChanIO = newTVarIO Hole >>= \hole -> TChan <$> newTVarIO hole <*> newTVarIO hole
newBroadcastTChanIO = TChan <$> newTVarIO unreadable <*> (newTVarIO Hole >>= newTVarIO)

-- | Another reader. A duplicate starts empty, and a clone with what the channel holds.
dupTChan, cloneTChan :: TChan a -> STM (TChan a)
dupTChan channel = readerAt (writeEnd channel) channel
cloneTChan channel = readerAt (readEnd channel) channel

readerAt :: TVar (Link a) -> TChan a -> STM (TChan a)
readerAt end channel = (`TChan` writeEnd channel) <$> (readTVar end >>= newTVar)

readTChan, peekTChan :: TChan a -> STM a
readTChan channel = tryReadTChan channel >>= maybe retry pure
peekTChan channel = tryPeekTChan channel >>= maybe retry pure

tryReadTChan, tryPeekTChan :: TChan a -> STM (Maybe a)
tryReadTChan channel = onFirst channel (writeTVar (readEnd channel))
tryPeekTChan channel = onFirst channel (\_ -> pure ())

-- | The first item, after doing something with the link that follows it.
onFirst :: TChan a -> (Link a -> STM ()) -> STM (Maybe a)
onFirst channel action = do
  cell <- readTVar (readEnd channel) >>= readTVar
  case cell of
    Hole -> pure Nothing
    Item value next -> Just value <$ action next

writeTChan, unGetTChan :: TChan a -> a -> STM ()
writeTChan channel value = do
  hole <- readTVar (writeEnd channel)
  next <- newTVar Hole
  writeTVar hole $! Item value next
  writeTVar (writeEnd channel) next
unGetTChan channel value = readTVar (readEnd channel) >>= newTVar . Item value >>= writeTVar (readEnd channel)

isEmptyTChan :: TChan a -> STM Bool
isEmptyTChan = fmap isNothing . tryPeekTChan
