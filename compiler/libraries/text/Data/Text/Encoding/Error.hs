-- | What to do with input that is not valid in its encoding.
module Data.Text.Encoding.Error
  ( UnicodeException (..), OnError, OnDecodeError, OnEncodeError, strictDecode, strictEncode, lenientDecode, ignore
  , replace
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception, throw)
import Data.Char (ord)
import Data.Word (Word8)
import Numeric (showHex)

data UnicodeException = DecodeError String (Maybe Word8) | EncodeError String (Maybe Char)
  deriving (Eq)

instance Show UnicodeException where
  show problem = case problem of
    DecodeError reason byte -> "Cannot decode " ++ describe "byte" (fromIntegral <$> byte) ++ ": " ++ reason
    EncodeError reason c -> "Cannot encode " ++ describe "character" (ord <$> c) ++ ": " ++ reason
    where
      describe :: String -> Maybe Int -> String
      describe noun = maybe "input" (\code -> noun ++ " '\\x" ++ showHex code "'")

instance Exception UnicodeException

instance NFData UnicodeException where
  rnf (DecodeError reason byte) = rnf (reason, byte)
  rnf (EncodeError reason c) = rnf (reason, c)

-- | Takes a description and the input at fault, and gives what to put in its place, if anything.
type OnError a b = String -> Maybe a -> Maybe b

type OnDecodeError = OnError Word8 Char

type OnEncodeError = OnError Char Word8

strictDecode, lenientDecode :: OnDecodeError
strictDecode reason = throw . DecodeError reason
lenientDecode = replace '\xFFFD'

strictEncode :: OnEncodeError
strictEncode reason = throw . EncodeError reason

ignore :: OnError a b
ignore _ _ = Nothing

replace :: b -> OnError a b
replace replacement _ _ = Just replacement
