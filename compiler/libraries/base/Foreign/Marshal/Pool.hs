-- | Foreign memory that is released all at once.
module Foreign.Marshal.Pool
  ( Pool, newPool, freePool, withPool, pooledMalloc, pooledMallocBytes, pooledRealloc, pooledReallocBytes
  , pooledMallocArray, pooledMallocArray0, pooledReallocArray, pooledReallocArray0
  , pooledNew, pooledNewArray, pooledNewArray0
  ) where

import Data.IORef
import Data.List (delete)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Marshal.Utils
import Foreign.Storable
import GHC.IO (bracket)
import GHC.Ptr

newtype Pool = Pool (IORef [Ptr ()])

newPool :: IO Pool
newPool = Pool <$> newIORef []

freePool :: Pool -> IO ()
freePool (Pool blocks) = atomicModifyIORef blocks ([],) >>= mapM_ free

withPool :: (Pool -> IO b) -> IO b
withPool = bracket newPool freePool

pooled :: Pool -> IO (Ptr a) -> IO (Ptr a)
pooled (Pool blocks) allocation = allocation >>= \block -> block <$ modifyIORef blocks (castPtr block :)

repooled :: Pool -> Ptr a -> (Ptr a -> IO (Ptr a)) -> IO (Ptr a)
repooled pool@(Pool blocks) old resize = pooled pool (resize old <* modifyIORef' blocks (delete (castPtr old)))

pooledMalloc :: Storable a => Pool -> IO (Ptr a)
pooledMalloc pool = pooled pool malloc

pooledMallocBytes :: Pool -> Int -> IO (Ptr a)
pooledMallocBytes pool = pooled pool . mallocBytes

pooledRealloc :: Storable a => Pool -> Ptr a -> IO (Ptr a)
pooledRealloc pool old = repooled pool old realloc

pooledReallocBytes :: Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocBytes pool old size = repooled pool old (`reallocBytes` size)

pooledMallocArray, pooledMallocArray0 :: Storable a => Pool -> Int -> IO (Ptr a)
pooledMallocArray pool = pooled pool . mallocArray
pooledMallocArray0 pool = pooled pool . mallocArray0

pooledReallocArray, pooledReallocArray0 :: Storable a => Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocArray pool old count = repooled pool old (`reallocArray` count)
pooledReallocArray0 pool old count = repooled pool old (`reallocArray0` count)

pooledNew :: Storable a => Pool -> a -> IO (Ptr a)
pooledNew pool = pooled pool . new

pooledNewArray :: Storable a => Pool -> [a] -> IO (Ptr a)
pooledNewArray pool = pooled pool . newArray

pooledNewArray0 :: Storable a => Pool -> a -> [a] -> IO (Ptr a)
pooledNewArray0 pool terminator = pooled pool . newArray0 terminator
