-- | Reading and writing bytes at an address, whatever the handle's encoding and newline mode.
module GHC.IO.Handle.Bytes (hPutBuf, hPutBufNonBlocking, hGetBuf, hGetBufSome, hGetBufNonBlocking) where

import Data.Functor (void)
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.Ptr

foreign import ccall unsafe "tenon_handle_write_bytes" writeBytes :: Ptr HandleState -> Ptr a -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_read_bytes" readService
  :: Ptr HandleState -> Ptr a -> Int -> Int -> Int -> IO Int

-- | Gives the number of bytes read, which is 0 at the end of the input, or a negative status.
readBytes :: Ptr HandleState -> Ptr a -> Int -> IO Int
readBytes state room size = count <$> readService state room 0 size extentSome
  where
    count status
      | status == endOfFile = 0
      | otherwise = if status < 0 then status else status `quot` 2

-- | Runs a transfer of a positive size.
sized :: String -> Handle -> Int -> IO Int -> IO Int
sized location handle size transfer = case compare size 0 of
  GT -> transfer
  EQ -> pure 0
  LT -> illegalBufferSize location handle size
{-# INLINE sized #-}

hPutBuf :: Handle -> Ptr a -> Int -> IO ()
hPutBuf handle bytes size =
  void $ sized "hPutBuf" handle size (size <$ send "hPutBuf" handle (\state -> writeBytes state bytes 0 size))

-- | Accepts all the bytes; what cannot be written at once stays in the handle's buffer.
hPutBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hPutBufNonBlocking handle bytes size = sized "hPutBuf" handle size $ do
  status <- callService handle (\state -> writeBytes state bytes 0 size)
  if status >= 0 || status == writeWouldBlock then pure size else throwStatus "hPutBuf" handle status

-- | Reads until the room is full or the input ends.
hGetBuf :: Handle -> Ptr a -> Int -> IO Int
hGetBuf handle room size = sized "hGetBuf" handle size (go 0)
  where
    go done = do
      count <- perform "hGetBuf" handle (\state -> readBytes state (plusPtr room done) (size - done))
      if count == 0 || done + count == size then pure (done + count) else go (done + count)

-- | Waits only until there is something to read; 0 is the end of the input.
hGetBufSome :: Handle -> Ptr a -> Int -> IO Int
hGetBufSome handle room size =
  sized "hGetBufSome" handle size (perform "hGetBufSome" handle (\state -> readBytes state room size))

hGetBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hGetBufNonBlocking handle room size = sized "hGetBufNonBlocking" handle size $ do
  status <- callService handle (\state -> readBytes state room size)
  if status >= 0 || status == readWouldBlock
    then pure (max 0 status)
    else throwStatus "hGetBufNonBlocking" handle status
