{-# LANGUAGE MagicHash, TypeFamilies #-}

-- | Compact strings of bytes, with their representation: a whole array that the collector may move.
module Data.ByteString.Short.Internal
  ( ShortByteString (..), toShort, fromShort, pack, unpack, empty, null, length, index, unsafeIndex
  , packCString, packCStringLen, useAsCString, useAsCStringLen, asSlice
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.ByteString (ByteString)
import Data.ByteString qualified as Strict
import Data.Data (Data (..), mkNoRepType)
import Data.Function (on)
import Data.String (IsString (..))
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import GHC.Base (ByteArray#, sizeofByteArray#)
import GHC.IsList
import Prelude hiding (length, null)
import Tenon.Packed.Element (fromSlice, toSlice)
import Tenon.Packed.Slice

data ShortByteString = SBS ByteArray#

asSlice :: ShortByteString -> Slice
asSlice (SBS array) = Slice array 0# (sizeofByteArray# array)

toShort :: ByteString -> ShortByteString
toShort string = case copy Movable (toSlice string) of Slice array _ _ -> SBS array

fromShort :: ShortByteString -> ByteString
fromShort = fromSlice . pin . asSlice

instance Eq ShortByteString where
  (==) = (==) `on` asSlice

instance Ord ShortByteString where
  compare = compare `on` asSlice

instance Show ShortByteString where
  showsPrec precedence = showsPrec precedence . fromShort

instance Read ShortByteString where
  readsPrec precedence text = [(toShort string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString ShortByteString where
  fromString = toShort . fromString

instance IsList ShortByteString where
  type Item ShortByteString = Word8
  fromList = pack
  toList = unpack

instance Semigroup ShortByteString where
  a <> b = case append Movable (asSlice a) (asSlice b) of Slice array _ _ -> SBS array

instance Monoid ShortByteString where
  mempty = empty
  mconcat = toShort . mconcat . map fromShort

instance NFData ShortByteString where
  rnf = rwhnf

instance Data ShortByteString where
  gfoldl apply start string = start pack `apply` unpack string
  toConstr _ = errorWithoutStackTrace "Data.ByteString.Short.ShortByteString.toConstr"
  gunfold _ _ = errorWithoutStackTrace "Data.ByteString.Short.ShortByteString.gunfold"
  dataTypeOf _ = mkNoRepType "Data.ByteString.Short.ShortByteString"

empty :: ShortByteString
empty = pack []

pack :: [Word8] -> ShortByteString
pack = toShort . Strict.pack

unpack :: ShortByteString -> [Word8]
unpack string = map (unsafeIndex string) [0 .. length string - 1]

length :: ShortByteString -> Int
length = size . asSlice

null :: ShortByteString -> Bool
null = (== 0) . length

index, unsafeIndex :: ShortByteString -> Int -> Word8
index string position
  | position >= 0 && position < length string = unsafeIndex string position
  | otherwise = errorWithoutStackTrace ("Data.ByteString.Short.index: error in array index; " ++ problem)
  where
    problem = show position ++ " not in range [0.." ++ show (length string) ++ ")"
unsafeIndex string = fromIntegral . byteAt (asSlice string)

packCString :: CString -> IO ShortByteString
packCString = fmap toShort . Strict.packCString

packCStringLen :: CStringLen -> IO ShortByteString
packCStringLen = fmap toShort . Strict.packCStringLen

useAsCString :: ShortByteString -> (CString -> IO a) -> IO a
useAsCString = Strict.useAsCString . fromShort

useAsCStringLen :: ShortByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen = Strict.useAsCStringLen . fromShort
