{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | Mutable arrays in the 'IO' monad.
module Data.Array.IO (IOArray, IOUArray, module Data.Array.MArray, hGetArray, hPutArray) where

import Data.Array.Internal.Mutable (IOArray)
import Data.Array.Internal.Unboxed
import Data.Array.MArray
import Data.Word (Word8)
import Foreign.Marshal.Alloc (allocaBytes)
import GHC.Exts
import GHC.IO (IO (..))
import GHC.IO.Exception (IOErrorType (InvalidArgument))
import System.IO (Handle, hGetBuf, hPutBuf)
import System.IO.Error (ioeSetErrorString, mkIOError)

-- | Reads up to so many bytes into the start of the array, and returns how many there were.
hGetArray :: Handle -> IOUArray Int Word8 -> Int -> IO Int
hGetArray handle (IOUArray (STUArray _ _ size bytes)) count = withBuffer "hGetArray" handle size count $ \buffer -> do
  got <- hGetBuf handle buffer count
  case (buffer, got) of (Ptr address, I# used) -> IO (\s -> (# copyAddrToByteArray# address bytes 0# used s, got #))

hPutArray :: Handle -> IOUArray Int Word8 -> Int -> IO ()
hPutArray handle (IOUArray (STUArray _ _ size bytes)) count@(I# used) =
  withBuffer "hPutArray" handle size count $ \buffer@(Ptr address) -> do
    IO (\s -> (# copyMutableByteArrayToAddr# bytes 0# address used s, () #))
    hPutBuf handle buffer count

-- | The array may move while the thread waits, so its bytes go through a buffer that does not.
withBuffer :: String -> Handle -> Int -> Int -> (Ptr Word8 -> IO a) -> IO a
withBuffer function handle size count action
  | 0 <= count && count <= size = allocaBytes count action
  | otherwise = ioError (ioeSetErrorString failure ("illegal buffer size " ++ showsPrec 9 count ""))
  where
    failure = mkIOError InvalidArgument function (Just handle) Nothing
