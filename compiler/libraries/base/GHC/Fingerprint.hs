{-# LANGUAGE MagicHash, UnliftedFFITypes #-}

-- | MD5 digests, as names for data.
module GHC.Fingerprint
  ( Fingerprint (..), fingerprint0, fingerprintData, fingerprintString, fingerprintFingerprints, getFileHash
  ) where

import Control.Monad ((>=>))
import Data.Bits (shiftR)
import GHC.Base
import GHC.IO
import GHC.IO.Handle.FD (withBinaryFile)
import GHC.IO.Handle.Text (hGetContents)
import GHC.IO.IOMode
import GHC.Internal.CText
import GHC.Internal.Scratch
import GHC.Ptr
import GHC.Show (intToDigit)
import GHC.Word

data Fingerprint = Fingerprint !Word64 !Word64
  deriving (Eq, Ord)

instance Show Fingerprint where
  show fingerprint = [intToDigit digit | byte <- bytesOf fingerprint, digit <- [byte `div` 16, byte `mod` 16]]

foreign import ccall unsafe "tenon_md5" md5 :: Ptr a -> Int -> Scratch -> IO ()

bigEndian :: Int -> Word64 -> [Int]
bigEndian width word = [fromIntegral (shiftR word (8 * index) `mod` 256) | index <- [width - 1, width - 2 .. 0]]

bytesOf :: Fingerprint -> [Int]
bytesOf (Fingerprint high low) = bigEndian 8 high ++ bigEndian 8 low

fingerprint0 :: Fingerprint
fingerprint0 = Fingerprint 0 0

fingerprintData :: Ptr Word8 -> Int -> IO Fingerprint
fingerprintData bytes count = evaluate (withScratch 16# (md5 bytes count) halves)
  where
    halves digest _ = Fingerprint (W64# (indexWordArray# digest 0#)) (W64# (indexWordArray# digest 1#))

ofBytes :: [Int] -> IO Fingerprint
ofBytes bytes = withEncoded byteCode (map unsafeChr bytes) fingerprintData

fingerprintString :: String -> Fingerprint
fingerprintString = unsafePerformIO . ofBytes . concatMap (bigEndian 4 . fromIntegral . ord)

fingerprintFingerprints :: [Fingerprint] -> Fingerprint
fingerprintFingerprints = unsafePerformIO . ofBytes . concatMap bytesOf

getFileHash :: FilePath -> IO Fingerprint
getFileHash path = withBinaryFile path ReadMode (hGetContents >=> ofBytes . map ord)
