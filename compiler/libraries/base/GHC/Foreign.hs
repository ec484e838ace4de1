-- | C strings in a given encoding.
module GHC.Foreign
  ( peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen, withCStringsLen
  , charIsRepresentable
  ) where

import Foreign.C.Types
import Foreign.Marshal
import GHC.IO.Encoding
import GHC.Internal.CText
import GHC.Ptr
import System.IO.Error (catchIOError)

peekCString :: TextEncoding -> Ptr CChar -> IO String
peekCString = peekTerminated . encodingCode

peekCStringLen :: TextEncoding -> (Ptr CChar, Int) -> IO String
peekCStringLen encoding (bytes, size) = peekEncoded (encodingCode encoding) bytes size

newCString :: TextEncoding -> String -> IO (Ptr CChar)
newCString encoding = fmap fst . newCStringLen encoding

newCStringLen :: TextEncoding -> String -> IO (Ptr CChar, Int)
newCStringLen encoding string = withCStringLen encoding string $ \(bytes, size) -> do
  copy <- mallocBytes (size + 1)
  (copy, size) <$ copyBytes copy bytes (size + 1)

withCString :: TextEncoding -> String -> (Ptr CChar -> IO a) -> IO a
withCString encoding string use = withCStringLen encoding string (use . fst)

withCStringLen :: TextEncoding -> String -> ((Ptr CChar, Int) -> IO a) -> IO a
withCStringLen encoding string = withEncoded (encodingCode encoding) string . curry

withCStringsLen :: TextEncoding -> [String] -> (Int -> Ptr (Ptr CChar) -> IO a) -> IO a
withCStringsLen encoding strings use = withMany (withCString encoding) strings (`withArrayLen` use)

charIsRepresentable :: TextEncoding -> Char -> IO Bool
charIsRepresentable encoding c =
  ((== [c]) <$> withCStringLen encoding [c] (peekCStringLen encoding)) `catchIOError` \_ -> pure False
