{-# LANGUAGE MagicHash, UnliftedFFITypes #-}

-- | Decoders that work a chunk at a time, and the encoders beyond UTF-8.
module Data.Text.Internal.Encoding (Decoder, Endianness (..), utf8, utf16, utf32, encodeUtf16, encodeUtf32) where

import Data.Bits
import Data.ByteString.Internal.Type (ByteString (..))
import Data.Char (chr, ord)
import Data.Text.Encoding.Error
import Data.Text.Internal (Text (..))
import Tenon.Packed.Element
import Tenon.Packed.Slice
import Tenon.Packed.Strict qualified as Packed
import Tenon.Packed.Write

-- | Takes whether the input ends here. If not, it gives back the bytes of a last, incomplete character.
type Decoder = OnDecodeError -> Bool -> ByteString -> (Text, ByteString)

foreign import ccall unsafe "tenon_validate_utf8" validate :: Service Int

-- | Takes the function to name in an error. Valid input is copied as it is.
utf8 :: String -> Decoder
utf8 function onError final (ByteString input)
  | serve validate input == 2 * size input = (Text (copy Movable input), mempty)
  | otherwise = run (newSink (size input) >>= go input)
  where
    go bytes sink = do
      let (valid, incomplete) = serve validate bytes `quotRem` 2
          rest = dropBytes valid bytes
      later <- pushSlice sink (takeBytes valid bytes)
      if size rest == 0 || incomplete == 1 && not final
        then conclude later rest
        else recover later (onError complaint (Just (fromIntegral (byteAt rest 0)))) >>= go (dropBytes 1 rest)
    complaint = "Data.Text.Internal.Encoding." ++ function ++ ": Invalid UTF-8 stream"

recover :: Sink -> Maybe Char -> IO Sink
recover sink = maybe (pure sink) (push @Text sink)

conclude :: Sink -> Slice -> IO (Text, ByteString)
conclude sink rest = (\slice -> (Text slice, ByteString rest)) <$> finish Movable sink

data Endianness = LE | BE
  deriving (Show)

data Unit = Character !Int !Int | Incomplete | Invalid

utf16, utf32 :: Endianness -> Decoder
utf16 order = decodeBy "16" order step
  where
    step bytes
      | size bytes < 2 = Incomplete
      | high < 0xD800 || high >= 0xE000 = Character high 2
      | high >= 0xDC00 = Invalid
      | size bytes < 4 = Incomplete
      | low >= 0xDC00 && low < 0xE000 = Character (0x10000 + shiftL (high - 0xD800) 10 + low - 0xDC00) 4
      | otherwise = Invalid
      where
        high = number order 2 bytes
        low = number order 2 (dropBytes 2 bytes)
utf32 order = decodeBy "32" order step
  where
    step bytes
      | size bytes < 4 = Incomplete
      | code <- number order 4 bytes, code < 0xD800 || code >= 0xE000 && code <= 0x10FFFF = Character code 4
      | otherwise = Invalid

-- | The number in the first so many bytes.
number :: Endianness -> Int -> Slice -> Int
number order count bytes = sum [shiftL (byteAt bytes index) (8 * place index) | index <- [0 .. count - 1]]
  where
    place index = case order of { LE -> index; BE -> count - 1 - index }

decodeBy :: String -> Endianness -> (Slice -> Unit) -> Decoder
decodeBy width order step onError final (ByteString input) = run (newSink (size input) >>= go input)
  where
    go bytes sink = case step bytes of
      Character code used -> push @Text sink (chr code) >>= go (dropBytes used bytes)
      Incomplete | size bytes == 0 || not final -> conclude sink bytes
      _ -> recover sink (onError complaint Nothing) >>= go (dropBytes 1 bytes)
    name = width ++ show order
    complaint = "Data.Text.Internal.Encoding.Fusion.streamUtf" ++ name ++ ": Invalid UTF-" ++ name ++ " stream"

encodeUtf16, encodeUtf32 :: Endianness -> Text -> ByteString
encodeUtf16 =
  encodeBy 2 (\code -> if code < 0x10000 then [code] else [0xD7C0 + shiftR code 10, 0xDC00 + (code .&. 0x3FF)])
encodeUtf32 = encodeBy 4 pure

-- | Takes the size of a unit, and the units of a character.
encodeBy :: Int -> (Int -> [Int]) -> Endianness -> Text -> ByteString
encodeBy width units order text = produce (width * byteSize text) (go (concatMap (units . ord) (Packed.unpack text)))
  where
    go [] sink = pure sink
    go (unit : rest) sink = reserve overshoot sink (write unit) >>= go rest
    write = case order of { LE -> littleEndian width; BE -> bigEndian width }
{-# INLINE encodeBy #-}
