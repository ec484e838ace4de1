{-# LANGUAGE NoImplicitPrelude #-}

-- | The queues that the scheduler keeps threads in.
module GHC.Prim.Queue
  ( Queue, emptyQueue, enqueue, jumpQueue, dequeue, isEmptyQueue, dropEnds
  , Timeline, emptyTimeline, schedule, earliest, entries
  ) where

import GHC.Base
import GHC.List (reverse)

-- | The front in order, and the back in reverse.
data Queue a = Queue ![a] ![a]

emptyQueue :: Queue a
emptyQueue = Queue [] []

enqueue :: a -> Queue a -> Queue a
enqueue !item (Queue [] []) = Queue [item] []
enqueue item (Queue front back) = Queue front (item : back)

jumpQueue :: a -> Queue a -> Queue a
jumpQueue !item (Queue front back) = Queue (item : front) back

dequeue :: Queue a -> Maybe (a, Queue a)
dequeue (Queue front back) = case front of
  item : rest -> Just (item, Queue rest back)
  [] -> case reverse back of
    item : rest -> Just (item, Queue rest [])
    [] -> Nothing
{-# INLINE dequeue #-}

isEmptyQueue :: Queue a -> Bool
isEmptyQueue (Queue [] []) = True
isEmptyQueue _ = False

-- | Drops the items at both ends that are no longer wanted. Others go when they reach the front.
dropEnds :: (a -> IO Bool) -> Queue a -> IO (Queue a)
dropEnds isWanted (Queue front back) = liftM2 Queue (trim front) (trim back)
  where
    trim items@(item : rest) = isWanted item >>= \wanted -> if wanted then pure items else trim rest
    trim [] = pure []

-- | Items by time: a skew heap.
data Timeline a = NoEntry | Entry !Int !a !(Timeline a) !(Timeline a)

emptyTimeline :: Timeline a
emptyTimeline = NoEntry

merge :: Timeline a -> Timeline a -> Timeline a
merge NoEntry other = other
merge other NoEntry = other
merge one@(Entry time item left right) other@(Entry time' item' left' right')
  | time <= time' = Entry time item (merge right other) left
  | otherwise = Entry time' item' (merge right' one) left'

schedule :: Int -> a -> Timeline a -> Timeline a
schedule time item timeline = merge timeline (Entry time item NoEntry NoEntry)

earliest :: Timeline a -> Maybe (Int, a, Timeline a)
earliest NoEntry = Nothing
earliest (Entry time item left right) = Just (time, item, merge left right)

entries :: Timeline a -> [(Int, a)]
entries timeline = go timeline []
  where
    go NoEntry rest = rest
    go (Entry time item left right) rest = (time, item) : go left (go right rest)
