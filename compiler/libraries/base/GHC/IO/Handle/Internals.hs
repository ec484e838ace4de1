{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Calling the runtime's services on a handle. A service returns a negative status where it fails or would block.
module GHC.IO.Handle.Internals
  ( Service, callService, attempt, perform, perform_, send, throwStatus, illegalBufferSize
  , readWouldBlock, writeWouldBlock, endOfFile
  , extentSome, extentDelayed, extentLine, extentPeek, handleDescriptor, hClose, hFlush, drain
  ) where

import GHC.Base
import GHC.IO.Exception
import GHC.IO.Handle.Types
import GHC.Internal.Buffer
import GHC.Num
import GHC.Prim.Concurrent
import GHC.Ptr
import GHC.Show

type Service = Ptr HandleState -> IO Int

foreign import ccall unsafe "tenon_handle_descriptor" descriptorService :: Service
foreign import ccall unsafe "tenon_handle_drain" drainService :: Service
foreign import ccall unsafe "tenon_handle_flush" flushService :: Service
foreign import ccall unsafe "tenon_handle_close" closeService :: Service

readWouldBlock, writeWouldBlock, endOfFile :: Int
readWouldBlock = -5000
writeWouldBlock = -5001
endOfFile = -5002

-- | How much a read delivers: what is at hand, the same from a semi-closed handle, a line, or a look ahead.
extentSome, extentDelayed, extentLine, extentPeek :: Int
extentSome = 0
extentDelayed = 1
extentLine = 2
extentPeek = 3

-- | Calls a service once, and returns its status.
callService :: Handle -> Service -> IO Int
callService (Handle state _ anchor) service = do
  status <- service state
  effect (\s -> touch# anchor s)
  pure status
{-# INLINE callService #-}

-- | Calls a service until it no longer would block, letting other threads run meanwhile. Returns its status.
attempt :: Handle -> Service -> IO Int
attempt handle service = go
  where
    go = do
      status <- callService handle service
      if status >= 0 || status /= readWouldBlock && status /= writeWouldBlock
        then pure status
        else await handle status >> go
{-# INLINE attempt #-}

await :: Handle -> Int -> IO ()
await handle status = do
  I# descriptor <- handleDescriptor handle
  effect (\s -> if status == readWouldBlock then waitRead# descriptor s else waitWrite# descriptor s)
{-# NOINLINE await #-}

-- | Like 'attempt', but a failure is an exception in the name of the given operation.
perform :: String -> Handle -> Service -> IO Int
perform location handle service = do
  status <- attempt handle service
  if status >= 0 then pure status else throwStatus location handle status
{-# INLINE perform #-}

perform_ :: String -> Handle -> Service -> IO ()
perform_ location handle service = perform location handle service >> pure ()
{-# INLINE perform_ #-}

-- | Calls a service that writes. Where it would block it has buffered its data, so it is not called again.
send :: String -> Handle -> Service -> IO ()
send location handle service = do
  status <- callService handle service
  when (status < 0) (finishSending location handle status)
{-# INLINE send #-}

finishSending :: String -> Handle -> Int -> IO ()
finishSending location handle status
  | status == writeWouldBlock = drain location handle
  | otherwise = throwStatus location handle status
{-# NOINLINE finishSending #-}

-- | Writes out what the handle has buffered, if anything.
drain :: String -> Handle -> IO ()
drain location handle = perform_ location handle drainService

throwStatus :: String -> Handle -> Int -> IO a
throwStatus location handle status =
  ioError (failureToIOError location (negate status) (Just handle) (Just (handleName handle)))
{-# NOINLINE throwStatus #-}

illegalBufferSize :: String -> Handle -> Int -> IO a
illegalBufferSize location handle size = ioError (IOError (Just handle) InvalidArgument location problem Nothing name)
  where
    problem = "illegal buffer size " ++ showsPrec 9 size ""
    name = Just (handleName handle)

handleDescriptor :: Handle -> IO Int
handleDescriptor handle = callService handle descriptorService

-- | Flushes and closes a handle. Closing it again does nothing.
hClose :: Handle -> IO ()
hClose handle = perform_ "hClose" handle closeService

hFlush :: Handle -> IO ()
hFlush handle = perform_ "hFlush" handle flushService
