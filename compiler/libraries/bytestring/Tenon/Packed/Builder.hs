{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | The builder behind those of @ByteString@ and @Text@.
--
-- A step writes into a buffer and calls the step that follows it. Every step starts with 'slack' bytes of room, so
-- a small write needs no check before it, only one after. When a buffer fills up the rest is handed back as a
-- closure, which makes the result lazy.
module Tenon.Packed.Builder (Builder (..), slack, bounded, boundedList, copyOf, literal, insert, flush, toSlices) where

import Data.Semigroup (Semigroup (..), stimesMonoid)
import GHC.Base hiding (foldr, mapM, sequence)
import GHC.Internal.Buffer (newBuffer)
import Tenon.Packed.Slice

-- | Takes a buffer and how much of it is used.
type Step = Scratch -> Int# -> State# RealWorld -> (# State# RealWorld, Pause #)

-- | Why the steps stopped. Each says how much of the buffer is used.
data Pause
  = Done Int#
  | -- | Bytes are to be copied, which may not fit, before the steps go on.
    Copy Int# Slice Step
  | -- | The chunk ends here, and a slice is to be the next.
    Insert Int# Slice Step

newtype Builder = Builder (Step -> Step)

proceed :: Builder -> Step -> Step
proceed (Builder steps) = steps
{-# INLINE proceed #-}

instance Semigroup Builder where
  first <> second =
    Builder (\rest array used s -> proceed first (\a u later -> proceed second rest a u later) array used s)
  stimes = stimesMonoid
  {-# INLINE (<>) #-}

-- A fold of a list is defined by 'mconcat'.
{- HLINT ignore "Use fold" -}
instance Monoid Builder where
  mempty = Builder (\rest array used s -> rest array used s)
  mconcat builders = foldr (<>) mempty builders
  {-# INLINE mempty #-}
  {-# INLINE mconcat #-}

slack :: Int
slack = 64

hasRoom :: Scratch -> Int -> Bool
hasRoom array used = used + slack <= capacity (Buffer array)
{-# INLINE hasRoom #-}

-- | From an action that writes at most 'slack' bytes at an offset, and gives how many.
bounded :: (Buffer -> Int -> IO Int) -> Builder
bounded write = Builder $ \rest array used s -> case unIO (write (Buffer array) (I# used)) s of
  (# later, I# written #)
    | hasRoom array (I# (used +# written)) -> rest array (used +# written) later
    | otherwise -> (# later, Copy (used +# written) emptySlice rest #)
{-# INLINE bounded #-}

-- | One such write for each element, in a loop that allocates nothing.
boundedList :: (a -> Buffer -> Int -> IO Int) -> [a] -> Builder
boundedList write values = Builder (\rest array used s -> go values rest array used s)
  where
    go [] rest array used s = rest array used s
    go (value : others) rest array used s = case unIO (write value (Buffer array) (I# used)) s of
      (# later, I# written #)
        | hasRoom array (I# (used +# written)) -> go others rest array (used +# written) later
        | otherwise -> (# later, Copy (used +# written) emptySlice (go others rest) #)
{-# INLINE boundedList #-}

-- | Copies a slice, unless it is large enough to be a chunk of its own.
copyOf :: Slice -> Builder
copyOf slice = Builder (\rest array used s -> copyStep slice rest array used s)
{-# INLINE copyOf #-}

-- | Copies a string literal in ASCII, whose slice is made once.
literal :: Addr# -> Builder
literal bytes = copyOf (fromLiteral Movable bytes)
{-# INLINE literal #-}

copyStep :: Slice -> Step -> Step
copyStep slice@(Slice source offset count) rest array used s
  | hasRoom array (I# (used +# count)) = rest array (used +# count) (copyBytes s)
  | I# count > 8192 = (# s, Insert used slice rest #)
  | otherwise = (# s, Copy used slice rest #)
  where
    -- A few bytes go as one word, where that lies within the array: arrays take up whole words.
    copyBytes now
      | I# count <= 8 && I# offset >= 0 && I# (offset +# 8#) <= I# (andI# (sizeofByteArray# source +# 7#) -8#) =
          writeWord8ArrayAsWord# array used (indexWord8ArrayAsWord# source offset) now
      | otherwise = copyByteArray# source offset array used count now
{-# NOINLINE copyStep #-}

-- | Makes a slice a chunk of its own.
insert :: Slice -> Builder
insert slice = Builder (\rest _ used s -> (# s, Insert used slice rest #))

-- | Ends the current chunk.
flush :: Builder
flush = insert emptySlice

-- | The chunks, none of them empty. The first buffer doubles until it has the given size, which the others start with.
toSlices :: Int -> Builder -> [Slice]
toSlices chunkSize builder = start (2 * slack) emptySlice (proceed builder (\_ used s -> (# s, Done used #)))
  where
    start room carried steps = run $ do
      buffer <- newBuffer (max room (size carried + slack))
      copySlice buffer 0 carried
      fill buffer (size carried) steps
    fill buffer@(Buffer array) (I# from) steps = do
      pause <- IO (steps array from)
      case pause of
        Done used -> emit used []
        Insert used slice rest -> emit used ([slice | size slice > 0] ++ start (2 * slack) emptySlice rest)
        Copy used slice rest
          | I# used + size slice + slack > chunkSize -> emit used (start chunkSize slice rest)
          | otherwise -> do
              larger <- newBuffer (min chunkSize (4 * (I# used + size slice + slack)))
              freeze buffer (I# used) >>= copySlice larger 0
              copySlice larger (I# used) slice
              fill larger (I# used + size slice) rest
      where
        emit used later = if I# used == 0 then pure later else (: later) <$> finish Movable (Sink array used)
