{-# LANGUAGE MagicHash #-}

-- | Operations on a strict 'ByteString' that check no bound, and copy no memory.
module Data.ByteString.Unsafe
  ( unsafeHead, unsafeTail, unsafeInit, unsafeLast, unsafeIndex, unsafeTake, unsafeDrop
  , unsafeUseAsCString, unsafeUseAsCStringLen, unsafePackCString, unsafePackCStringLen
  , unsafePackMallocCString, unsafePackMallocCStringLen, unsafePackCStringFinalizer
  , unsafePackAddress, unsafePackAddressLen, unsafeFinalize
  ) where

import Data.ByteString.Internal
import Data.ByteString.Internal.Bytes (withAddress)
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import GHC.Base (Addr#)
import GHC.ForeignPtr
import GHC.Ptr
import Tenon.Packed.Element
import Tenon.Packed.Slice (byteAt)

unsafeIndex :: ByteString -> Int -> Word8
unsafeIndex string index = fromCode (byteAt (toSlice string) index)

unsafeHead, unsafeLast :: ByteString -> Word8
unsafeHead string = unsafeIndex string 0
unsafeLast string = unsafeIndex string (byteSize string - 1)

unsafeTake, unsafeDrop :: Int -> ByteString -> ByteString
unsafeTake = before
unsafeDrop = after

unsafeTail, unsafeInit :: ByteString -> ByteString
unsafeTail = after 1
unsafeInit string = before (byteSize string - 1) string

-- | The bytes have no terminator.
unsafeUseAsCString :: ByteString -> (CString -> IO a) -> IO a
unsafeUseAsCString = withAddress

unsafeUseAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
unsafeUseAsCStringLen string use = withAddress string (\bytes -> use (bytes, byteSize string))

measured :: CString -> IO CStringLen
measured text = (\count -> (text, fromIntegral count)) <$> c_strlen text

-- | The memory of the second is freed once the string is unreachable.
unsafePackCString, unsafePackMallocCString :: CString -> IO ByteString
unsafePackCString text = measured text >>= unsafePackCStringLen
unsafePackMallocCString text = measured text >>= unsafePackMallocCStringLen

unsafePackCStringLen, unsafePackMallocCStringLen :: CStringLen -> IO ByteString
unsafePackCStringLen (Ptr bytes, count) = unsafePackAddressLen count bytes
unsafePackMallocCStringLen (bytes, count) = do
  memory <- newForeignPtr_ (castPtr bytes)
  BS memory count <$ addForeignPtrFinalizer c_free_finalizer memory

unsafePackCStringFinalizer :: Ptr Word8 -> Int -> IO () -> IO ByteString
unsafePackCStringFinalizer bytes count finaliser = (`BS` count) <$> newConcForeignPtr bytes finaliser

unsafePackAddressLen :: Int -> Addr# -> IO ByteString
unsafePackAddressLen count bytes = pure $! BS (ForeignPtr bytes FinalPtr) count

-- | A finaliser runs only once its string is unreachable, so this has nothing to do.
unsafeFinalize :: ByteString -> IO ()
unsafeFinalize _ = pure ()
