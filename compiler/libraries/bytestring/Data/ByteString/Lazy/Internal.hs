{-# LANGUAGE TypeFamilies #-}

-- | The lazy 'ByteString', with its representation and instances.
module Data.ByteString.Lazy.Internal
  ( ByteString (..), LazyByteString, chunk, foldrChunks, foldlChunks, defaultChunkSize, smallChunkSize, chunkOverhead
  , packBytes, packChars, unpackBytes, unpackChars, invariant, badIndex, readNumber
  ) where

import Control.DeepSeq (NFData (..))
import Data.ByteString.Internal.Type (failWith)
import Data.ByteString.Internal.Type qualified as Strict
import Data.Char (isDigit)
import Data.Data (Data (..), mkNoRepType)
import Data.Int (Int64)
import Data.Semigroup (Semigroup (..), stimesMonoid)
import Data.String (IsString (..))
import Data.Word (Word8)
import GHC.IsList
import Tenon.Packed.Element (byteSize)
import Tenon.Packed.Lazy (Chunked, View (..))
import Tenon.Packed.Lazy qualified as Packed

-- | No chunk is empty.
data ByteString = Empty | Chunk !Strict.ByteString ByteString

type LazyByteString = ByteString

instance Chunked ByteString Strict.ByteString where
  empty = Empty
  link = Chunk
  view Empty = End
  view (Chunk piece rest) = Next piece rest
  {-# INLINE view #-}

instance Eq ByteString where
  a == b = compare a b == EQ

instance Ord ByteString where
  compare = Packed.compareChunks

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . unpackChars

instance Read ByteString where
  readsPrec precedence text = [(Packed.fromStrict string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString ByteString where
  fromString = packChars

instance IsList ByteString where
  type Item ByteString = Word8
  fromList = packBytes
  toList = unpackBytes

instance Semigroup ByteString where
  (<>) = Packed.append
  stimes = stimesMonoid

instance Monoid ByteString where
  mempty = Empty
  mconcat = Packed.concat

instance NFData ByteString where
  rnf = foldlChunks const ()

instance Data ByteString where
  gfoldl apply start string = start packBytes `apply` unpackBytes string
  toConstr _ = failWith "Lazy.ByteString" "toConstr"
  gunfold _ _ = failWith "Lazy.ByteString" "gunfold"
  dataTypeOf _ = mkNoRepType "Data.ByteString.Lazy.ByteString"

-- | Like 'Chunk', but drops an empty chunk.
chunk :: Strict.ByteString -> ByteString -> ByteString
chunk = Packed.chunk

foldrChunks :: (Strict.ByteString -> a -> a) -> a -> ByteString -> a
foldrChunks = Packed.foldrChunks

foldlChunks :: (a -> Strict.ByteString -> a) -> a -> ByteString -> a
foldlChunks = Packed.foldlChunks

invariant :: ByteString -> Bool
invariant = all ((> 0) . byteSize) . Packed.toChunks

defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = Packed.largeChunk
smallChunkSize = Packed.smallChunk
chunkOverhead = 16

packBytes :: [Word8] -> ByteString
packBytes = Packed.pack

packChars :: String -> ByteString
packChars = Packed.pack

unpackBytes :: ByteString -> [Word8]
unpackBytes = Packed.unpack

unpackChars :: ByteString -> String
unpackChars = Packed.unpack

badIndex :: Int64 -> a
badIndex index = failWith "Lazy.index" ((if index < 0 then "negative index: " else "index too large: ") ++ show index)

-- | Applies a strict reader of signed decimals, gathering the digits first if they may go on in the next chunk.
readNumber :: (Strict.ByteString -> Maybe (a, Strict.ByteString)) -> ByteString -> Maybe (a, ByteString)
readNumber _ Empty = Nothing
readNumber parse string@(Chunk piece rest) = case parse piece of
  Just (value, left) | byteSize left > 0 -> Just (value, Chunk left rest)
  Just (value, _) | Empty <- rest -> Just (value, Empty)
  Nothing | byteSize piece > 1 -> Nothing
  _ -> case gatherDigits string of (digits, left) -> fmap (const left) <$> parse digits
{-# INLINE readNumber #-}

-- | Splits after the first byte and the digits that follow it.
gatherDigits :: ByteString -> (Strict.ByteString, ByteString)
gatherDigits string = case Packed.span isDigit (Packed.drop 1 string) of
  (digits, rest) -> (Packed.toStrict (Packed.take 1 string <> digits), rest)
{-# NOINLINE gatherDigits #-}
