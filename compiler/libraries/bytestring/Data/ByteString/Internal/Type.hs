{-# LANGUAGE MagicHash, TypeFamilies #-}

-- | The strict 'ByteString' and its instances.
module Data.ByteString.Internal.Type
  ( ByteString (..), StrictByteString, packChars, unpackChars, packLiteral, failWith
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Data (Data (..), mkNoRepType)
import Data.List.NonEmpty qualified as NonEmpty
import Data.Semigroup (Semigroup (..))
import Data.String (IsString (..))
import Data.Word (Word8)
import GHC.Base (Addr#, unpackCString#)
import GHC.IsList
import Tenon.Packed.Element
import Tenon.Packed.Slice
import Tenon.Packed.Strict qualified as Packed

-- | The array is pinned, so that foreign code can be given the bytes where they are.
newtype ByteString = ByteString Slice
  deriving (Eq, Ord)

type StrictByteString = ByteString

instance Packed ByteString where
  toSlice (ByteString slice) = slice
  fromSlice = ByteString
  isUtf8 = False
  failEmpty function = failWith function "empty ByteString"

failWith :: String -> String -> a
failWith function problem = errorWithoutStackTrace ("Data.ByteString." ++ function ++ ": " ++ problem)
{-# NOINLINE failWith #-}

packChars :: String -> ByteString
packChars = Packed.pack
{-# NOINLINE packChars #-}

unpackChars :: ByteString -> String
unpackChars = Packed.unpack

-- | Copies terminated bytes.
packLiteral :: Addr# -> ByteString
packLiteral bytes = ByteString (fromLiteral Pinned bytes)

{-# RULES "ByteString/literal" forall bytes. packChars (unpackCString# bytes) = packLiteral bytes #-}

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . unpackChars

instance Read ByteString where
  readsPrec precedence text = [(packChars string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString ByteString where
  fromString = packChars

instance IsList ByteString where
  type Item ByteString = Word8
  fromList = Packed.pack
  toList = Packed.unpack

instance Semigroup ByteString where
  (<>) = Packed.join
  sconcat = Packed.concat . NonEmpty.toList
  stimes count string
    | count < 0 = errorWithoutStackTrace "stimes: non-negative multiplier expected"
    | otherwise = Packed.times (fromIntegral count) string

instance Monoid ByteString where
  mempty = Packed.empty
  mconcat = Packed.concat

instance NFData ByteString where
  rnf = rwhnf

instance Data ByteString where
  gfoldl apply start string = start fromList `apply` toList string
  toConstr _ = failWith "ByteString" "toConstr"
  gunfold _ _ = failWith "ByteString" "gunfold"
  dataTypeOf _ = mkNoRepType "Data.ByteString.ByteString"
