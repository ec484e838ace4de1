-- | Converting between strict text and strict bytes.
module Data.Text.Encoding
  ( decodeUtf8, decodeASCII, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE, decodeUtf8With
  , decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith, decodeUtf8', encodeUtf8, encodeUtf16LE
  , encodeUtf16BE, encodeUtf32LE, encodeUtf32BE, decodeLatin1, encodeUtf8Builder
  , encodeUtf8BuilderEscaped, streamDecodeUtf8, streamDecodeUtf8With, Decoding (..)
  ) where

import Control.DeepSeq (force)
import Control.Exception (evaluate, try)
import Data.ByteString.Builder.Internal (Builder (..))
import Data.ByteString.Builder.Prim (BoundedPrim, condB, liftFixedToBounded, primMapByteStringBounded, word8)
import Data.ByteString.Internal.Type (ByteString)
import Data.Text.Encoding.Error
import Data.Text.Internal (Text)
import Data.Text.Internal.Encoding
import Data.Word (Word8)
import GHC.IO (unsafePerformIO)
import Tenon.Packed.Builder (copyOf)
import Tenon.Packed.Element (fromSlice, toSlice)
import Tenon.Packed.Slice (Pinning (..), copy, pin)
import Tenon.Packed.Strict qualified as Packed

decodeAll :: Decoder -> OnDecodeError -> ByteString -> Text
decodeAll decoder onError = fst . decoder onError True

-- | Throw a 'UnicodeException' on invalid input.
decodeUtf8, decodeASCII, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE :: ByteString -> Text
decodeUtf8 = decodeUtf8With strictDecode
decodeASCII = decodeUtf8
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode

decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  :: OnDecodeError -> ByteString -> Text
decodeUtf8With = decodeAll (utf8 "decodeUtf8")
decodeUtf16LEWith = decodeAll (utf16 LE)
decodeUtf16BEWith = decodeAll (utf16 BE)
decodeUtf32LEWith = decodeAll (utf32 LE)
decodeUtf32BEWith = decodeAll (utf32 BE)

decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' bytes = unsafePerformIO (try (evaluate (force (decodeUtf8 bytes))))

encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf8 = fromSlice . pin . toSlice
encodeUtf16LE = encodeUtf16 LE
encodeUtf16BE = encodeUtf16 BE
encodeUtf32LE = encodeUtf32 LE
encodeUtf32BE = encodeUtf32 BE

decodeLatin1 :: ByteString -> Text
decodeLatin1 bytes
  | Packed.all (< '\x80') bytes = fromSlice (copy Movable (toSlice bytes))
  | otherwise = Packed.unfoldr (Packed.uncons @ByteString @Char) bytes

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = Builder . copyOf . toSlice

-- | Writes the ASCII characters by the given encoding.
encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape =
  primMapByteStringBounded (condB (< 0x80) escape (liftFixedToBounded word8)) . encodeUtf8

streamDecodeUtf8 :: ByteString -> Decoding
streamDecodeUtf8 = streamDecodeUtf8With strictDecode

streamDecodeUtf8With :: OnDecodeError -> ByteString -> Decoding
streamDecodeUtf8With onError bytes = case utf8 "streamDecodeUtf8With" onError False bytes of
  (text, rest) -> Some text rest (streamDecodeUtf8With onError . (rest <>))

-- | The text so far, the bytes of an incomplete character, and how to go on.
data Decoding = Some !Text !ByteString (ByteString -> Decoding)

instance Show Decoding where
  showsPrec precedence (Some text rest _) =
    showParen (precedence > 10) (showString "Some " . shows text . showChar ' ' . shows rest . showString " _")
