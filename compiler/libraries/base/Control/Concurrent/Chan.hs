-- | Unbounded channels: a chain of variables, with a lock on each end.
module Control.Concurrent.Chan (Chan, newChan, writeChan, readChan, dupChan, getChanContents, writeList2Chan) where

import Control.Concurrent.MVar
import GHC.IO

data Chan a = Chan {readEnd :: !(MVar (Link a)), writeEnd :: !(MVar (Link a))}
  deriving (Eq)

-- | Empty until the next item is written.
type Link a = MVar (Item a)

data Item a = Item a !(Link a)

newChan :: IO (Chan a)
newChan = newEmptyMVar >>= \hole -> Chan <$> newMVar hole <*> newMVar hole

writeChan :: Chan a -> a -> IO ()
writeChan channel value = do
  next <- newEmptyMVar
  mask $ \_ -> do
    hole <- takeMVar (writeEnd channel)
    putMVar hole (Item value next)
    putMVar (writeEnd channel) next

readChan :: Chan a -> IO a
readChan channel = modifyMVarMasked (readEnd channel) (fmap (\(Item value next) -> (next, value)) . readMVar)

-- | A channel that starts empty, and from then on receives all that either is sent.
dupChan :: Chan a -> IO (Chan a)
dupChan channel = (`Chan` writeEnd channel) <$> (readMVar (writeEnd channel) >>= newMVar)

-- | Reads lazily.
getChanContents :: Chan a -> IO [a]
getChanContents channel = unsafeInterleaveIO ((:) <$> readChan channel <*> getChanContents channel)

writeList2Chan :: Chan a -> [a] -> IO ()
writeList2Chan = mapM_ . writeChan
