{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | What the views of a strict 'ByteString' as bytes and as characters have in common.
module Data.ByteString.Internal.Bytes
  ( badIndex, firstIndexOf, lastIndexOf, indicesOf, occurrencesOf, sortBytes, parseInt, parseInteger
  , address, withAddress, copyFromAddress, sizedRead
  ) where

import Control.Monad (foldM_, forM_)
import Data.ByteString.Internal.Type
import Data.Char (isDigit)
import GHC.Base hiding (foldr, mapM, sequence)
import GHC.IO.Exception
import GHC.IO.Handle.Types (Handle)
import GHC.Internal.Buffer (effect, keepAlive)
import GHC.Num.Integer (integerFromDigitList)
import GHC.Ptr
import Tenon.Packed.Element
import Tenon.Packed.Slice
import Tenon.Packed.Strict qualified as Packed

badIndex :: ByteString -> Int -> a
badIndex string index
  | index < 0 = failWith "index" ("negative index: " ++ show index)
  | otherwise = failWith "index" ("index too large: " ++ show index ++ ", length = " ++ show (byteSize string))
{-# NOINLINE badIndex #-}

found :: Int -> Maybe Int
found index = if index < 0 then Nothing else Just index

firstIndexOf, lastIndexOf :: Int -> ByteString -> Maybe Int
firstIndexOf byte = found . findByte byte . toSlice
lastIndexOf byte = found . findLastByte byte . toSlice

indicesOf :: Int -> ByteString -> [Int]
indicesOf byte !string = go 0
  where
    go start = case Packed.search (findByte byte) string start of
      index -> if index < byteSize string then index : go (index + 1) else []

occurrencesOf :: Int -> ByteString -> Int
occurrencesOf byte = countByte byte . toSlice

-- | A counting sort.
sortBytes :: ByteString -> ByteString
sortBytes (ByteString slice) = ByteString $ create Pinned (size slice) $ \(Buffer sorted) -> do
  Buffer counts <- allocate Movable (256 * 8)
  effect (setByteArray# counts 0# 2048# 0#)
  let countOf (I# byte) = IO (\s -> case readIntArray# counts byte s of (# later, count #) -> (# later, I# count #))
      setCount (I# byte) (I# count) = effect (writeIntArray# counts byte count)
      fill start@(I# offset) byte@(I# value) = do
        count@(I# copies) <- countOf byte
        (start + count) <$ effect (setByteArray# sorted offset copies value)
  forM_ [0 .. size slice - 1] (\index -> let byte = byteAt slice index in countOf byte >>= setCount byte . (+ 1))
  foldM_ fill 0 [0 .. 255]

-- | The length of the sign, if there is one.
signSize :: Slice -> Int
signSize slice = if size slice > 0 && (byteAt slice 0 == ord '-' || byteAt slice 0 == ord '+') then 1 else 0

signed :: Num a => Slice -> a -> a
signed slice magnitude = if byteAt slice 0 == ord '-' then negate magnitude else magnitude

parseInt :: ByteString -> Maybe (Int, ByteString)
parseInt string@(ByteString slice) = case scanInt slice of
  (# _, 0# #) -> Nothing
  (# value, end #) -> let !rest = after (I# end) string in Just (I# value, rest)
{-# INLINE parseInt #-}

-- | The number and where it ends, which is 0 if there is none.
scanInt :: Slice -> (# Int#, Int# #)
scanInt slice = go 0 start
  where
    start = signSize slice
    go :: Int -> Int -> (# Int#, Int# #)
    go !total offset@(I# end)
      | offset < size slice, byte <- byteAt slice offset, isDigit (unsafeChr byte) =
          go (10 * total + byte - ord '0') (offset + 1)
      | offset == start = (# 0#, 0# #)
      | I# value <- signed slice total = (# value, end #)

parseInteger :: ByteString -> Maybe (Integer, ByteString)
parseInteger string@(ByteString slice) = do
  (small, rest) <- parseInt string
  let end = byteSize string - byteSize rest
      digits = [byteAt slice offset - ord '0' | offset <- [signSize slice .. end - 1]]
      !value = if end <= 18 then toInteger small else signed slice (integerFromDigitList 10 digits)
  pure (value, rest)

-- | Valid while the string is reachable.
address :: ByteString -> Ptr a
address (ByteString (Slice array offset _)) = Ptr (plusAddr# (byteArrayContents# array) offset)

withAddress :: ByteString -> (Ptr a -> IO b) -> IO b
withAddress !string use = keepAlive string (use (address string))

copyFromAddress :: (Ptr a, Int) -> IO ByteString
copyFromAddress (bytes, count)
  | count < 0 = ioError (userError ("Data.ByteString.packCStringLen: negative length: " ++ show count))
  | otherwise = ByteString <$> fromAddress Pinned bytes count

-- | Runs a read of a positive size.
sizedRead :: String -> Handle -> Int -> IO ByteString -> IO ByteString
sizedRead location handle count action = case compare count 0 of
  GT -> action
  EQ -> pure mempty
  LT -> ioError (IOError (Just handle) IllegalOperation complaint "" Nothing Nothing)
  where
    complaint = location ++ ": illegal ByteString size " ++ showsPrec 9 count ""
