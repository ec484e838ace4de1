-- | Memory for foreign code: lent for an action, or taken from C's allocator.
module Foreign.Marshal.Alloc
  ( alloca, allocaBytes, allocaBytesAligned, malloc, mallocBytes, calloc, callocBytes, realloc, reallocBytes
  , free, finalizerFree
  ) where

import Data.Bits ((.&.))
import Foreign.Storable
import GHC.ForeignPtr (FinalizerPtr)
import GHC.IO.Exception
import GHC.Internal.CText (withPinnedBytes)
import GHC.Ptr

foreign import ccall unsafe "malloc" allocate :: Int -> IO (Ptr a)
foreign import ccall unsafe "calloc" allocateZeroed :: Int -> Int -> IO (Ptr a)
foreign import ccall unsafe "realloc" reallocate :: Ptr a -> Int -> IO (Ptr a)
foreign import ccall unsafe "free" free :: Ptr a -> IO ()
foreign import ccall unsafe "&free" finalizerFree :: FinalizerPtr a

alloca :: forall a b. Storable a => (Ptr a -> IO b) -> IO b
alloca = allocaBytesAligned (sizeOf (undefined :: a)) (alignment (undefined :: a))

allocaBytes :: Int -> (Ptr a -> IO b) -> IO b
allocaBytes size = allocaBytesAligned size 16

allocaBytesAligned :: Int -> Int -> (Ptr a -> IO b) -> IO b
allocaBytesAligned size boundary use
  | boundary <= 0 || boundary .&. (boundary - 1) /= 0 =
      refuse ("alignment (=" ++ show boundary ++ ") is not a power of two!")
  | size < 0 = refuse ("size (=" ++ show size ++ ") is negative")
  | otherwise = withPinnedBytes size boundary use
  where
    refuse problem = ioError (IOError Nothing InvalidArgument "allocaBytesAligned" problem Nothing Nothing)

orExhausted :: String -> IO (Ptr a) -> IO (Ptr a)
orExhausted location allocation = do
  pointer <- allocation
  if pointer /= nullPtr
    then pure pointer
    else ioError (IOError Nothing ResourceExhausted location "out of memory" Nothing Nothing)

malloc, calloc :: forall a. Storable a => IO (Ptr a)
malloc = mallocBytes (sizeOf (undefined :: a))
calloc = callocBytes (sizeOf (undefined :: a))

mallocBytes, callocBytes :: Int -> IO (Ptr a)
mallocBytes size = orExhausted "malloc" (allocate size)
callocBytes size = orExhausted "calloc" (allocateZeroed 1 size)

realloc :: forall a b. Storable b => Ptr a -> IO (Ptr b)
realloc pointer = reallocBytes (castPtr pointer) (sizeOf (undefined :: b))

-- | The size zero frees the memory.
reallocBytes :: Ptr a -> Int -> IO (Ptr a)
reallocBytes pointer 0 = nullPtr <$ free pointer
reallocBytes pointer size = orExhausted "realloc" (reallocate pointer size)
