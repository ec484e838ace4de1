{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Pure results from runtime services that write into a byte array.
module GHC.Internal.Scratch (Scratch, withScratch, showsWritten) where

import GHC.Prim
import GHC.Types

type Scratch = MutableByteArray# RealWorld

-- | Lets a service fill a fresh array of the given size, and goes on with that array and the service's result.
withScratch :: Int# -> (Scratch -> IO a) -> (ByteArray# -> a -> b) -> b
withScratch size fill continue = case runRW# run of (# _, bytes, result #) -> continue bytes result
  where
    run s0 = case newByteArray# size s0 of
      (# s1, scratch #) -> case fill scratch of
        IO action -> case action s1 of
          (# s2, result #) -> case unsafeFreezeByteArray# scratch s2 of
            (# s3, bytes #) -> (# s3, bytes, result #)
{-# INLINE withScratch #-}

-- | The ASCII text from a service that needs so much room and returns the length that it wrote.
showsWritten :: Int# -> (Scratch -> IO Int) -> [Char] -> [Char]
showsWritten size write rest = withScratch size write (\bytes (I# count) -> unpackAscii bytes 0# count rest)
{-# INLINE showsWritten #-}

-- | Unpacks a stretch at a time, so that long text streams and short text needs no thunk.
unpackAscii :: ByteArray# -> Int# -> Int# -> [Char] -> [Char]
unpackAscii bytes start end rest = case end -# start <=# 1024# of
  0# -> prepend (start +# 1024#) (unpackAscii bytes (start +# 1024#) end rest)
  _ -> prepend end rest
  where
    prepend at after = case at ==# start of
      0# -> case indexCharArray# bytes (at -# 1#) of c -> prepend (at -# 1#) (C# c : after)
      _ -> after
{-# NOINLINE unpackAscii #-}
