{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | A strict 'ByteString' as memory at an address, for code that fills or reads that memory itself.
module Data.ByteString.Internal
  ( ByteString (BS, PS), StrictByteString
  , create, createUptoN, createUptoN', createAndTrim, createAndTrim', unsafeCreate, unsafeCreateUptoN
  , unsafeCreateUptoN'
  , mallocByteString, fromForeignPtr, toForeignPtr, nullForeignPtr, unsafeWithForeignPtr, unsafePackAddress
  , packBytes, packChars, unpackBytes, unpackChars, unsafePackLenBytes, unsafePackLenChars
  , w2c, c2w, isSpaceWord8, isSpaceChar8, accursedUnutterablePerformIO, inlinePerformIO, checkedAdd
  , memcpy, memset, memcmp, memchr, c_strlen, c_free_finalizer
  ) where

import Data.ByteString.Internal.Bytes
import Data.ByteString.Internal.Type
import Data.Word (Word8)
import Foreign.C.Types
import GHC.Base hiding (foldr, mapM, sequence)
import GHC.ForeignPtr
import GHC.IO (unsafePerformIO)
import GHC.Ptr
import GHC.Weak (mkWeakUnlifted)
import Tenon.Packed.Element
import Tenon.Packed.Slice (Buffer (..), Pinning (..), Slice (..))
import Tenon.Packed.Slice qualified as Slice
import Tenon.Packed.Strict qualified as Packed

-- | The memory and the length.
pattern BS :: ForeignPtr Word8 -> Int -> ByteString
pattern BS memory count <- PS memory _ count
  where
    BS memory count = fromForeignPtr memory 0 count
{-# COMPLETE BS #-}

-- | The memory, an offset and the length. A match always finds the offset 0.
pattern PS :: ForeignPtr Word8 -> Int -> Int -> ByteString
pattern PS memory offset count <- (toForeignPtr -> (memory, offset, count))
  where
    PS memory offset count = fromForeignPtr memory offset count
{-# COMPLETE PS #-}

toForeignPtr :: ByteString -> (ForeignPtr Word8, Int, Int)
toForeignPtr string@(ByteString (Slice array _ count)) = case address string of
  Ptr start -> (ForeignPtr start (PlainPtr (unsafeCoerce# array)), 0, I# count)
{-# INLINE toForeignPtr #-}

-- | Shares the memory. A slice needs an array, so foreign memory is reached by its distance from an empty pinned
-- one, and a weak pointer on that array keeps the memory's owner alive.
fromForeignPtr :: ForeignPtr Word8 -> Int -> Int -> ByteString
fromForeignPtr (ForeignPtr start contents) (I# offset) (I# count) = case contents of
  PlainPtr array -> from (unsafeCoerce# array)
  _ -> unsafePerformIO $ do
    Buffer anchor <- Slice.allocate Pinned 0
    from (unsafeCoerce# anchor) <$ mkWeakUnlifted anchor contents Nothing
  where
    from array = ByteString (Slice array (minusAddr# start (byteArrayContents# array) +# offset) count)

mallocByteString :: Int -> IO (ForeignPtr a)
mallocByteString = mallocPlainForeignPtrBytes

nullForeignPtr :: ForeignPtr Word8
nullForeignPtr = ForeignPtr nullAddr# FinalPtr

-- | Lets an action fill room of the given size, and say how much of it counts.
createUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> IO (ByteString, a)
createUptoN' room fill = do
  memory <- mallocByteString room
  (count, result) <- unsafeWithForeignPtr memory fill
  let !string = fromForeignPtr memory 0 count
  pure (string, result)
{-# INLINE createUptoN' #-}

create :: Int -> (Ptr Word8 -> IO ()) -> IO ByteString
create count fill = createUptoN count (\memory -> count <$ fill memory)
{-# INLINE create #-}

-- | Trimming copies a result that does not fill its room.
createUptoN, createAndTrim :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
createUptoN room fill = fst <$> createUptoN' room (fmap (,()) . fill)
createAndTrim room fill = createUptoN room fill >>= \string -> pure $! trim room string
{-# INLINE createUptoN #-}

-- | The action gives an offset, a length and a result.
createAndTrim' :: Int -> (Ptr Word8 -> IO (Int, Int, a)) -> IO (ByteString, a)
createAndTrim' room fill = do
  (whole, (offset, count, result)) <- createUptoN' room (fmap (room,) . fill)
  pure (trim room (within offset (offset + count) whole), result)

trim :: Int -> ByteString -> ByteString
trim room string = if byteSize string < room then Packed.copy string else string

unsafeCreate :: Int -> (Ptr Word8 -> IO ()) -> ByteString
unsafeCreate count = unsafePerformIO . create count
{-# INLINE unsafeCreate #-}

unsafeCreateUptoN :: Int -> (Ptr Word8 -> IO Int) -> ByteString
unsafeCreateUptoN room = unsafePerformIO . createUptoN room

unsafeCreateUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> (ByteString, a)
unsafeCreateUptoN' room = unsafePerformIO . createUptoN' room

unsafePackAddress :: Addr# -> IO ByteString
unsafePackAddress bytes = pure $! packLiteral bytes

packBytes :: [Word8] -> ByteString
packBytes = Packed.pack

unpackBytes :: ByteString -> [Word8]
unpackBytes = Packed.unpack

unsafePackLenBytes :: Int -> [Word8] -> ByteString
unsafePackLenBytes _ = packBytes

unsafePackLenChars :: Int -> String -> ByteString
unsafePackLenChars _ = packChars

w2c :: Word8 -> Char
w2c = fromCode . toCode

c2w :: Char -> Word8
c2w = fromCode . toCode

isSpaceWord8 :: Word8 -> Bool
isSpaceWord8 = isSpaceChar8 . w2c

isSpaceChar8 :: Char -> Bool
isSpaceChar8 = Packed.isBlank @ByteString

accursedUnutterablePerformIO, inlinePerformIO :: IO a -> a
accursedUnutterablePerformIO = Slice.run
inlinePerformIO = Slice.run

-- | Adds two sizes, or fails in the name of a function.
checkedAdd :: String -> Int -> Int -> Int
checkedAdd function a b = if a + b >= 0 then a + b else failWith function "size overflow"

foreign import ccall unsafe "memcpy" memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
foreign import ccall unsafe "memset" memset :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)
foreign import ccall unsafe "memcmp" memcmp :: Ptr Word8 -> Ptr Word8 -> Int -> IO CInt
foreign import ccall unsafe "memchr" memchr :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)
foreign import ccall unsafe "strlen" c_strlen :: Ptr CChar -> IO CSize
foreign import ccall unsafe "&free" c_free_finalizer :: FunPtr (Ptr Word8 -> IO ())
