{-# LANGUAGE NoImplicitPrelude #-}

-- | The queues that the scheduler keeps threads in.
module GHC.Prim.Queue
  ( Queue, emptyQueue, enqueue, jumpQueue, dequeue, isEmptyQueue, dropEnds
  , Timeline, emptyTimeline, schedule, earliest, entries
  ) where

import GHC.Base

-- | 'Many' holds the first item, those after it in order, and the latest in reverse.
data Queue a = None | One !a | Many !a ![a] ![a]

emptyQueue :: Queue a
emptyQueue = None

fromEnds :: [a] -> [a] -> Queue a
fromEnds front back = case (front, back) of
  ([], []) -> None
  ([], _) -> turn back []
  (item : rest, _) -> Many item rest back
  where
    turn [item] rest = Many item rest []
    turn (item : earlier) rest = turn earlier (item : rest)
    turn [] _ = None

enqueue :: a -> Queue a -> Queue a
enqueue !item None = One item
enqueue item (One first) = Many first [] [item]
enqueue item (Many first front back) = Many first front (item : back)

jumpQueue :: a -> Queue a -> Queue a
jumpQueue item None = One item
jumpQueue item (One first) = Many item [first] []
jumpQueue item (Many first front back) = Many item (first : front) back

dequeue :: Queue a -> Maybe (a, Queue a)
dequeue None = Nothing
dequeue (One item) = Just (item, None)
dequeue (Many item front back) = let !rest = fromEnds front back in Just (item, rest)
{-# INLINE dequeue #-}

isEmptyQueue :: Queue a -> Bool
isEmptyQueue None = True
isEmptyQueue _ = False

-- | Drops the items at both ends that are no longer wanted. Others go when they reach the front.
dropEnds :: (a -> IO Bool) -> Queue a -> IO (Queue a)
dropEnds isWanted queue = case queue of
  None -> pure None
  One item -> dropEnds isWanted (Many item [] [])
  Many item front back -> liftM2 fromEnds (trim (item : front)) (trim back)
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
