-- | Text as UTF-8 in foreign memory.
module Data.Text.Foreign (peekCStringLen, withCStringLen, withCString) where

import Data.ByteString qualified as Bytes
import Data.Text.Encoding
import Data.Text.Internal (Text)
import Foreign.C.String (CString, CStringLen)

peekCStringLen :: CStringLen -> IO Text
peekCStringLen bytes = Bytes.packCStringLen bytes >>= \copied -> pure $! decodeUtf8 copied

withCStringLen :: Text -> (CStringLen -> IO a) -> IO a
withCStringLen = Bytes.useAsCStringLen . encodeUtf8

withCString :: Text -> (CString -> IO a) -> IO a
withCString = Bytes.useAsCString . encodeUtf8
