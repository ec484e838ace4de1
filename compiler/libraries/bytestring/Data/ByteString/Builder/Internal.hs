{-# LANGUAGE DerivingStrategies, MagicHash #-}

-- | The 'Builder' of byte strings, and the primitive encodings that it is made of.
module Data.ByteString.Builder.Internal
  ( Builder (..), BoundedPrim (..), FixedPrim (..), primBounded, primFixed, primMapListBounded, primMapListFixed
  , utf8Character, string7, string8, stringUtf8, toChunksOf
  ) where

import Data.ByteString.Lazy.Internal (ByteString (..))
import Data.Char (ord)
import Data.String (IsString (..))
import GHC.CString (unpackCString#)
import Tenon.Packed.Builder qualified as Packed
import Tenon.Packed.Element (fromSlice, storeUtf8)
import Tenon.Packed.Slice
import Tenon.Packed.Write (Write, littleEndian, overshoot)

newtype Builder = Builder Packed.Builder
  deriving newtype (Semigroup, Monoid)

instance IsString Builder where
  fromString = stringUtf8

string7, string8, stringUtf8 :: String -> Builder
string7 = primMapListBounded (BoundedPrim 1 (littleEndian 1 . (`mod` 128) . ord))
string8 = primMapListBounded (BoundedPrim 1 (littleEndian 1 . ord))
stringUtf8 = primMapListBounded utf8Character
{-# NOINLINE string7 #-}
{-# NOINLINE string8 #-}
{-# NOINLINE stringUtf8 #-}

{-# RULES
"string7/literal" forall bytes. string7 (unpackCString# bytes) = Builder (Packed.literal bytes)
"string8/literal" forall bytes. string8 (unpackCString# bytes) = Builder (Packed.literal bytes)
"stringUtf8/literal" forall bytes. stringUtf8 (unpackCString# bytes) = Builder (Packed.literal bytes)
  #-}

instance Show Builder where
  showsPrec precedence = showsPrec precedence . toChunksOf 4096

-- | The most bytes that an encoding writes, and how it writes them.
data BoundedPrim a = BoundedPrim !Int (a -> Write)

-- | An encoding that always writes as many bytes as it may.
newtype FixedPrim a = FixedPrim (BoundedPrim a)

primBounded :: BoundedPrim a -> a -> Builder
primBounded (BoundedPrim most write) value
  | most + overshoot <= Packed.slack = Builder (Packed.bounded (write value))
  | otherwise =
      Builder (Packed.copyOf (run (allocate Movable (most + overshoot)
        >>= \buffer -> write value buffer 0 >>= freeze buffer)))
{-# INLINE primBounded #-}

primFixed :: FixedPrim a -> a -> Builder
primFixed (FixedPrim encoding) = primBounded encoding
{-# INLINE primFixed #-}

primMapListBounded :: BoundedPrim a -> [a] -> Builder
primMapListBounded (BoundedPrim most write) values
  | most + overshoot <= Packed.slack = Builder (Packed.boundedList write values)
  | otherwise = foldMap (primBounded (BoundedPrim most write)) values
{-# INLINE primMapListBounded #-}

primMapListFixed :: FixedPrim a -> [a] -> Builder
primMapListFixed (FixedPrim encoding) = primMapListBounded encoding
{-# INLINE primMapListFixed #-}

utf8Character :: BoundedPrim Char
utf8Character = BoundedPrim 4 (storeUtf8 . ord)
{-# INLINE utf8Character #-}

toChunksOf :: Int -> Builder -> ByteString
toChunksOf chunkSize (Builder builder) = foldr (Chunk . fromSlice . pin) Empty (Packed.toSlices chunkSize builder)
