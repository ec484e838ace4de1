-- | Text encodings. The locale's is UTF-8, whatever the environment says, until the program sets another.
module GHC.IO.Encoding
  ( TextEncoding (..), mkTextEncoding, encodingFromCode
  , utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be, latin1, char8, initLocaleEncoding
  , getLocaleEncoding, setLocaleEncoding, getFileSystemEncoding, setFileSystemEncoding
  , getForeignEncoding, setForeignEncoding, argvEncoding
  ) where

import GHC.IO (unsafePerformIO)
import GHC.IO.Exception
import GHC.IORef
import GHC.Unicode (toUpper)

-- | The runtime knows an encoding by its code: four times its place in 'schemes', plus the place of its suffix.
data TextEncoding = TextEncoding {textEncodingName :: String, encodingCode :: !Int}

instance Show TextEncoding where
  show = textEncodingName

-- | The name that each scheme shows, and those by which it can be asked for, without hyphens.
schemes :: [(String, [String])]
schemes =
  [ ("UTF-8", ["UTF8"]), ("UTF-8BOM", [])
  , ("UTF-16", ["UTF16"]), ("UTF16-LE", ["UTF16LE"]), ("UTF-16BE", ["UTF16BE"])
  , ("UTF-32", ["UTF32"]), ("UTF-32LE", ["UTF32LE"]), ("UTF-32BE", ["UTF32BE"])
  , ("ISO-8859-1", ["ISO88591", "ISO_88591", "LATIN1", "L1", "CP819"]), ("ISO-8859-1", [])
  , ("ASCII", ["ASCII", "USASCII", "ANSI_X3.41968", "ISO646US"])
  ]

-- | What to do with a bad byte or character: fail, drop it, replace it, or escape it so that it can be written back.
suffixes :: [String]
suffixes = ["", "//IGNORE", "//TRANSLIT", "//ROUNDTRIP"]

encodingFromCode :: Int -> TextEncoding
encodingFromCode code = TextEncoding (fst (schemes !! (code `div` 4))) code

utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be, latin1, char8, initLocaleEncoding :: TextEncoding
utf8 = encodingFromCode 0
utf8_bom = encodingFromCode 4
utf16 = encodingFromCode 8
utf16le = encodingFromCode 12
utf16be = encodingFromCode 16
utf32 = encodingFromCode 20
utf32le = encodingFromCode 24
utf32be = encodingFromCode 28
latin1 = encodingFromCode 32
char8 = encodingFromCode 36
initLocaleEncoding = utf8

-- | Knows the Unicode encodings, Latin-1 and ASCII, each with an optional suffix such as @\/\/IGNORE@.
mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding request = case codes of
  code : _ -> pure (encodingFromCode code)
  [] -> ioError (IOError Nothing NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ request) Nothing Nothing)
  where
    (name, suffix) = break (== '/') request
    codes =
      [ 4 * scheme + treatment
      | (scheme, (_, names)) <- zip [0 ..] schemes, map toUpper (filter (/= '-') name) `elem` names
      , (treatment, known) <- zip [0 ..] suffixes, known == suffix
      ]

foreign import ccall unsafe "tenon_locale_encoding" localeCode :: IO Int
foreign import ccall unsafe "tenon_set_locale_encoding" setLocaleCode :: Int -> IO ()

fileSystemEncoding, foreignEncoding :: IORef TextEncoding
fileSystemEncoding = unsafePerformIO (newIORef (encodingFromCode 3))
foreignEncoding = unsafePerformIO (newIORef (encodingFromCode 1))
{-# NOINLINE fileSystemEncoding #-}
{-# NOINLINE foreignEncoding #-}

getLocaleEncoding, getFileSystemEncoding, getForeignEncoding, argvEncoding :: IO TextEncoding
getLocaleEncoding = encodingFromCode <$> localeCode
getFileSystemEncoding = readIORef fileSystemEncoding
getForeignEncoding = readIORef foreignEncoding
argvEncoding = getFileSystemEncoding

setLocaleEncoding, setFileSystemEncoding, setForeignEncoding :: TextEncoding -> IO ()
setLocaleEncoding = setLocaleCode . encodingCode
setFileSystemEncoding = writeIORef fileSystemEncoding
setForeignEncoding = writeIORef foreignEncoding
