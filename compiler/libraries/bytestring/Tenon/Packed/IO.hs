{-# LANGUAGE AllowAmbiguousTypes, MagicHash, UnliftedFFITypes #-}

-- | Packed strings and handles. Bytes pass as they are; text goes through the handle's encoding and newline mode.
module Tenon.Packed.IO (putSlice, put, putLine, getSome, getUpTo, getLine, getContents, getChunks) where

import Control.Exception (finally, onException)
import Control.Monad (when)
import GHC.Base (Int (I#))
import GHC.IO (unsafeInterleaveIO)
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Text (semiClose)
import GHC.IO.Handle.Types
import GHC.Ptr
import Prelude hiding (getContents, getLine)
import Tenon.Packed.Element
import Tenon.Packed.Lazy (Chunked (..), largeChunk)
import Tenon.Packed.Slice hiding (Service)
import Tenon.Packed.Slice qualified as Slice

type Reader = Ptr HandleState -> Scratch -> Int -> Int -> Int -> IO Int

foreign import ccall unsafe "tenon_handle_read_bytes" readBytes :: Reader
foreign import ccall unsafe "tenon_handle_read_text" readText :: Reader
foreign import ccall unsafe "tenon_handle_write_bytes" writeBytes :: Ptr HandleState -> Slice.Service (IO Int)
foreign import ccall unsafe "tenon_handle_write_text" writeText :: Ptr HandleState -> Slice.Service (Int -> IO Int)
foreign import ccall unsafe "tenon_handle_write_byte_line" writeByteLine :: Ptr HandleState -> Slice.Service (IO Int)
foreign import ccall unsafe "tenon_handle_remaining" remaining :: Service

putSlice :: Handle -> Slice -> IO ()
putSlice handle !slice = when (size slice > 0) (send "hPutBuf" handle (\state -> serve (writeBytes state) slice))

put, putLine :: forall s. Packed s => Handle -> s -> IO ()
put handle !string = if isUtf8 @s then putText handle (toSlice string) 0 else putSlice handle (toSlice string)
putLine handle !string
  | isUtf8 @s = putText handle (toSlice string) 1
  | otherwise = send "hPutBuf" handle (\state -> serve (writeByteLine state) (toSlice string))

putText :: Handle -> Slice -> Int -> IO ()
putText handle slice newline = send "hPutStr" handle (\state -> serve (writeText state) slice newline)

-- | Reads once into a sink, after making so much room. Gives the service's status, which is not negative unless the
-- input has ended.
readInto :: forall s. Packed s => String -> Handle -> Int -> Int -> Sink -> IO (Sink, Int)
readInto location handle extent room sink = do
  Sink array used <- reserve room sink (\_ _ -> pure 0)
  let reader = if isUtf8 @s then readText else readBytes
  status <- attempt handle (\state -> reader state array (I# used) (capacity (Buffer array) - I# used) extent)
  when (status < 0 && status /= endOfFile) (throwStatus location handle status)
  later <- reserve 0 (Sink array used) (\_ _ -> pure (max 0 status `quot` 2))
  pure (later, status)
{-# INLINE readInto #-}

conclude :: forall s. Packed s => Sink -> IO s
conclude sink = finish (pinning @s) sink >>= \slice -> pure $! fromSlice slice

-- | What is at hand, up to a positive size in bytes; empty only at the end of the input.
getSome :: forall s. Packed s => String -> Handle -> Int -> Int -> IO s
getSome location handle extent limit = newSink limit >>= readInto @s location handle extent 0 >>= conclude . fst

-- | Exactly so many bytes, unless the input ends first.
getUpTo :: forall s. Packed s => Handle -> Int -> IO s
getUpTo handle limit = newSink limit >>= go
  where
    go sink@(Sink _ used)
      | I# used >= limit = conclude sink
      | otherwise =
          readInto @s "hGetBuf" handle extentSome 0 sink >>= \(later, status) ->
            if status < 0 then conclude later else go later

getLine :: forall s. Packed s => String -> Handle -> IO s
getLine location handle = newSink 112 >>= go
  where
    go sink = do
      (later@(Sink _ used), status) <- readInto @s location handle extentLine 16 sink
      when (status < 0 && I# used == 0) (throwStatus location handle status)
      if status < 0 || odd status then conclude later else go later

-- | Reads all the rest, and closes the handle.
getContents :: forall s. Packed s => Handle -> IO s
getContents handle = (callService handle remaining >>= newSink . (+ 16) >>= go) `finally` hClose handle
  where
    go sink =
      readInto @s "hGetContents" handle extentSome 16 sink >>= \(later, status) ->
        if status < 0 then conclude later else go later

-- | Reads the rest a chunk at a time, as it is demanded, and closes the handle at its end.
getChunks :: forall l c. Chunked l c => Handle -> IO l
getChunks handle
  | isUtf8 @c = semiClose "hGetContents" handle >> go "hGetContents" extentDelayed
  | otherwise = go "hGetBufSome" extentSome
  where
    go location extent = unsafeInterleaveIO $ do
      piece <- getSome location handle extent largeChunk `onException` hClose handle
      if byteSize piece == 0 then empty <$ hClose handle else link piece <$> go location extent
