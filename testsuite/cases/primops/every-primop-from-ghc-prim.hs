{-# LANGUAGE DataKinds, MagicHash, UnboxedTuples #-}
module Main (main) where

import qualified GHC.Base
import GHC.Prim
import GHC.TypeLits (natVal')
import GHC.Types
import System.Mem (performGC)

data Table = Table ArrayArray#

table :: IO Table
table = IO $ \s0 -> case newArrayArray# 2# s0 of
  (# s1, rows #) -> case newByteArray# 8# s1 of
    (# s2, row #) -> case writeMutableByteArrayArray# rows 1# row (writeIntArray# row 0# 42# s2) of
      s3 -> case unsafeFreezeArrayArray# rows (prefetchMutableByteArray3# row 0# s3) of
        (# s4, frozen #) -> (# s4, Table frozen #)
{-# NOINLINE table #-}

main :: IO ()
main = do
  Table rows <- table
  performGC
  print (I# (sizeofArrayArray# rows), I# (indexIntArray# (indexByteArrayArray# rows 1#) 0#))
  print (W# (GHC.Prim.popCnt8# 0x1FF##), W# (GHC.Base.byteSwap16# 1##))
  print (natVal' (proxy# :: Proxy# 7))
  IO (GHC.Base.maskAsyncExceptions# (\s -> (# s, "masked" #))) >>= putStrLn
