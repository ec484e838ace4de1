{-# LANGUAGE OverloadedStrings #-}
-- Reading numbers, mapping case and decoding bad bytes, at the corners.
import qualified Data.Text as T
import Data.Text.Encoding
import Data.Text.Encoding.Error
import qualified Data.Text.Lazy as L
import qualified Data.Text.Lazy.Read as L
import Data.Text.Read

main :: IO ()
main = do
  mapM_ (print . double) ["x", "1.e3", "-1.5e+x", "3.14159e-2", ".5", "0.1234567890123456789", "4.35", "-0", "1e400", "+7E2", "123456.789e-3", "1.1e-5"]
  mapM_ (print . (rational :: Reader Rational)) ["1.1e2", "-0.001"]
  mapM_ (print . (signed hexadecimal :: Reader Integer)) ["0xg", "-0XfF.", "123456789abcdef0123456789"]
  mapM_ (print . (signed decimal :: Reader Int)) ["", "-", "-12a", "99999999999999999999"]
  print (L.double (L.fromChunks ["1", "2.", "5e", "1x"]))
  print (T.toTitle "hello wORLD it's 1st \223a", T.toLower "\931A\304", T.toUpper "\223\64257", T.toCaseFold "\223\7838\962\305")
  print (decodeUtf8' "a\xe2\x82z", decodeUtf8With lenientDecode "a\xe2\x82z\xf0\x9f", decodeUtf8With ignore "\xed\xa0\x80!", decodeLatin1 "\200a")
  print (streamDecodeUtf8 "a\xe2", T.pack "\xD800", T.center 4 '.' "a", T.commonPrefixes "\233a" "\233b")
