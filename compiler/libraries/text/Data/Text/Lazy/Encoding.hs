-- | Converting between lazy text and lazy bytes, a chunk at a time.
module Data.Text.Lazy.Encoding
  ( decodeUtf8, decodeASCII, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE, decodeUtf8With
  , decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith, decodeUtf8', encodeUtf8, encodeUtf16LE
  , encodeUtf16BE, encodeUtf32LE, encodeUtf32BE, decodeLatin1, encodeUtf8Builder, encodeUtf8BuilderEscaped
  ) where

import Control.DeepSeq (force)
import Control.Exception (evaluate, try)
import Data.ByteString.Builder.Internal (BoundedPrim, Builder)
import Data.ByteString.Lazy.Internal (ByteString)
import Data.Text.Encoding qualified as Strict
import Data.Text.Encoding.Error
import Data.Text.Internal.Encoding
import Data.Text.Internal.Lazy (Text)
import Data.Word (Word8)
import GHC.IO (unsafePerformIO)
import Tenon.Packed.Lazy (Chunked, fromChunks, toChunks)

convertChunks :: (Chunked from a, Chunked to b) => (a -> b) -> from -> to
convertChunks convert = fromChunks . map convert . toChunks

decodeAll :: Decoder -> OnDecodeError -> ByteString -> Text
decodeAll decoder onError = fromChunks . go mempty . toChunks
  where
    go carried [] = [fst (decoder onError True carried)]
    go carried (piece : rest) = case decoder onError False (carried <> piece) of (text, left) -> text : go left rest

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
decodeUtf8With = decodeAll (utf8 "streamDecodeUtf8With")
decodeUtf16LEWith = decodeAll (utf16 LE)
decodeUtf16BEWith = decodeAll (utf16 BE)
decodeUtf32LEWith = decodeAll (utf32 LE)
decodeUtf32BEWith = decodeAll (utf32 BE)

decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' bytes = unsafePerformIO (try (evaluate (force (decodeUtf8 bytes))))

encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf8 = convertChunks Strict.encodeUtf8
encodeUtf16LE = convertChunks Strict.encodeUtf16LE
encodeUtf16BE = convertChunks Strict.encodeUtf16BE
encodeUtf32LE = convertChunks Strict.encodeUtf32LE
encodeUtf32BE = convertChunks Strict.encodeUtf32BE

decodeLatin1 :: ByteString -> Text
decodeLatin1 = convertChunks Strict.decodeLatin1

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = foldMap Strict.encodeUtf8Builder . toChunks

encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape = foldMap (Strict.encodeUtf8BuilderEscaped escape) . toChunks
