{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedFFITypes #-}

-- | Strings as bytes at an address. An encoding is given by its number, as in "GHC.IO.Encoding".
module GHC.Internal.CText (fileNameCode, byteCode, withPinnedBytes, withEncoded, peekEncoded, peekTerminated) where

import GHC.Base
import GHC.IO.Exception
import GHC.Internal.Buffer
import GHC.Num
import GHC.Ptr

foreign import ccall unsafe "tenon_encode" encode :: Int -> Scratch -> Int -> Ptr a -> IO Int
foreign import ccall unsafe "tenon_decode" decode :: Int -> Ptr a -> Int -> Scratch -> IO Int
foreign import ccall unsafe "strlen" terminatedLength :: Ptr a -> IO Int

-- | UTF-8 in which every sequence of bytes survives the round trip, and one byte a character.
fileNameCode, byteCode :: Int
fileNameCode = 3
byteCode = 36

-- | Lends memory of the given size and alignment for as long as an action runs.
withPinnedBytes :: Int -> Int -> (Ptr a -> IO b) -> IO b
withPinnedBytes (I# size) (I# alignment) use = IO $ \s0 -> case newAlignedPinnedByteArray# size alignment s0 of
  (# s1, array #) -> case unsafeFreezeByteArray# array s1 of
    (# s2, bytes #) -> unIO (keepAlive (Buffer array) (use (Ptr (byteArrayContents# bytes)))) s2
{-# INLINE withPinnedBytes #-}

-- | Lends the bytes, with a zero after them, and gives their number.
withEncoded :: Int -> String -> (Ptr a -> Int -> IO b) -> IO b
withEncoded code string use = do
  (Buffer characters, count) <- packCharacters string
  withPinnedBytes (4 * count + 5) 8 $ \bytes@(Ptr address) -> do
    size@(I# end) <- checked "recoverEncode" =<< encode code characters count bytes
    effect (writeInt8OffAddr# address end 0#)
    use bytes size

peekEncoded :: Int -> Ptr a -> Int -> IO String
peekEncoded code bytes size
  | size <= 0 = pure []
  | otherwise = do
      buffer@(Buffer characters) <- newBuffer (4 * size)
      count <- checked "recoverDecode" =<< decode code bytes size characters
      unpackCharacters buffer count []

peekTerminated :: Int -> Ptr a -> IO String
peekTerminated code bytes = terminatedLength bytes >>= peekEncoded code bytes

checked :: String -> Int -> IO Int
checked location status
  | status >= 0 = pure status
  | otherwise = ioError (failureToIOError location (negate status) Nothing Nothing)
