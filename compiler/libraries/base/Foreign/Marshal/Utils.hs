-- | Passing single values, optional values and blocks of bytes to foreign code.
module Foreign.Marshal.Utils
  ( with, new, fromBool, toBool, maybeNew, maybeWith, maybePeek, withMany, copyBytes, moveBytes, fillBytes
  ) where

import Foreign.Marshal.Alloc
import Foreign.Storable
import GHC.Ptr
import GHC.Word (Word8)

-- | Take the target, the source and the size. Only for a move may they overlap.
foreign import ccall unsafe "memcpy" copyBytes :: Ptr a -> Ptr a -> Int -> IO ()
foreign import ccall unsafe "memmove" moveBytes :: Ptr a -> Ptr a -> Int -> IO ()
foreign import ccall unsafe "memset" fillBytes :: Ptr a -> Word8 -> Int -> IO ()

with :: Storable a => a -> (Ptr a -> IO b) -> IO b
with value use = alloca (\pointer -> poke pointer value >> use pointer)

new :: Storable a => a -> IO (Ptr a)
new value = malloc >>= \pointer -> pointer <$ poke pointer value

fromBool :: Num a => Bool -> a
fromBool flag = if flag then 1 else 0

toBool :: (Eq a, Num a) => a -> Bool
toBool = (/= 0)

maybeNew :: (a -> IO (Ptr b)) -> Maybe a -> IO (Ptr b)
maybeNew = maybe (pure nullPtr)

maybeWith :: (a -> (Ptr b -> IO c) -> IO c) -> Maybe a -> (Ptr b -> IO c) -> IO c
maybeWith = maybe ($ nullPtr)

maybePeek :: (Ptr a -> IO b) -> Ptr a -> IO (Maybe b)
maybePeek fetch pointer = if pointer == nullPtr then pure Nothing else Just <$> fetch pointer

withMany :: (a -> (b -> res) -> res) -> [a] -> ([b] -> res) -> res
withMany _ [] use = use []
withMany lend (value : rest) use = lend value (\lent -> withMany lend rest (use . (lent :)))
