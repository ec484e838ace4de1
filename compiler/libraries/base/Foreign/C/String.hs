-- | C strings: in the foreign encoding, as single bytes (@CAString@), and wide (@CWString@).
module Foreign.C.String
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen
  , charIsRepresentable
  , castCharToCChar, castCCharToChar, castCharToCUChar, castCUCharToChar, castCharToCSChar, castCSCharToChar
  , peekCAString, peekCAStringLen, newCAString, newCAStringLen, withCAString, withCAStringLen
  , CWString, CWStringLen, peekCWString, peekCWStringLen, newCWString, newCWStringLen, withCWString, withCWStringLen
  ) where

import Data.Char (chr, ord)
import Foreign.C.Types
import Foreign.Marshal.Array
import GHC.Foreign qualified as Encoded
import GHC.IO.Encoding
import GHC.Ptr

type CString = Ptr CChar
type CStringLen = (Ptr CChar, Int)
type CWString = Ptr CWchar
type CWStringLen = (Ptr CWchar, Int)

inForeignEncoding :: (TextEncoding -> a -> IO b) -> a -> IO b
inForeignEncoding operation argument = getForeignEncoding >>= (`operation` argument)

peekCString, peekCAString :: CString -> IO String
peekCString = inForeignEncoding Encoded.peekCString
peekCAString = Encoded.peekCString char8

peekCStringLen, peekCAStringLen :: CStringLen -> IO String
peekCStringLen = inForeignEncoding Encoded.peekCStringLen
peekCAStringLen = Encoded.peekCStringLen char8

newCString, newCAString :: String -> IO CString
newCString = inForeignEncoding Encoded.newCString
newCAString = Encoded.newCString char8

newCStringLen, newCAStringLen :: String -> IO CStringLen
newCStringLen = inForeignEncoding Encoded.newCStringLen
newCAStringLen = Encoded.newCStringLen char8

withCString, withCAString :: String -> (CString -> IO a) -> IO a
withCString string use = getForeignEncoding >>= \encoding -> Encoded.withCString encoding string use
withCAString = Encoded.withCString char8

withCStringLen, withCAStringLen :: String -> (CStringLen -> IO a) -> IO a
withCStringLen string use = getForeignEncoding >>= \encoding -> Encoded.withCStringLen encoding string use
withCAStringLen = Encoded.withCStringLen char8

charIsRepresentable :: Char -> IO Bool
charIsRepresentable = inForeignEncoding Encoded.charIsRepresentable

castCharToCChar :: Char -> CChar
castCharToCChar = fromIntegral . ord

castCharToCSChar :: Char -> CSChar
castCharToCSChar = fromIntegral . ord

castCharToCUChar :: Char -> CUChar
castCharToCUChar = fromIntegral . ord

castCCharToChar :: CChar -> Char
castCCharToChar = castCUCharToChar . fromIntegral

castCSCharToChar :: CSChar -> Char
castCSCharToChar = castCUCharToChar . fromIntegral

castCUCharToChar :: CUChar -> Char
castCUCharToChar = chr . fromIntegral

widen :: String -> [CWchar]
widen = map (fromIntegral . ord)

narrow :: [CWchar] -> String
narrow = map (chr . fromIntegral)

peekCWString :: CWString -> IO String
peekCWString = fmap narrow . peekArray0 0

peekCWStringLen :: CWStringLen -> IO String
peekCWStringLen (characters, count) = narrow <$> peekArray count characters

newCWString :: String -> IO CWString
newCWString = newArray0 0 . widen

newCWStringLen :: String -> IO CWStringLen
newCWStringLen string = (,length string) <$> newArray (widen string)

withCWString :: String -> (CWString -> IO a) -> IO a
withCWString = withArray0 0 . widen

withCWStringLen :: String -> (CWStringLen -> IO a) -> IO a
withCWStringLen string use = withArrayLen (widen string) (\count characters -> use (characters, count))
