{-# LANGUAGE TypeFamilies #-}

-- | The lazy 'Text', with its representation and instances.
module Data.Text.Internal.Lazy
  ( Text (..), LazyText, chunk, foldrChunks, foldlChunks, defaultChunkSize, smallChunkSize
  ) where

import Control.DeepSeq (NFData (..))
import Data.Data
import Data.Semigroup (Semigroup (..), stimesMonoid)
import Data.String (IsString (..))
import Data.Text.Internal (StrictText)
import GHC.IsList
import Tenon.Packed.Lazy (Chunked (..), View (..))
import Tenon.Packed.Lazy qualified as Packed
import Text.Printf (PrintfArg (..), formatString)

-- | No chunk is empty.
data Text = Empty | Chunk !StrictText Text

type LazyText = Text

defaultChunkSize, smallChunkSize :: Int
defaultChunkSize = Packed.largeChunk
smallChunkSize = Packed.smallChunk

-- | Like 'Chunk', but drops an empty chunk.
chunk :: StrictText -> Text -> Text
chunk = Packed.chunk

foldrChunks :: (StrictText -> a -> a) -> a -> Text -> a
foldrChunks = Packed.foldrChunks

foldlChunks :: (a -> StrictText -> a) -> a -> Text -> a
foldlChunks = Packed.foldlChunks

instance Chunked Text StrictText where
  empty = Empty
  link = Chunk
  view Empty = End
  view (Chunk piece rest) = Next piece rest
  {-# INLINE view #-}

instance Eq Text where
  a == b = compare a b == EQ

instance Ord Text where
  compare = Packed.compareChunks

instance Show Text where
  showsPrec precedence = showsPrec precedence . toList

instance Read Text where
  readsPrec precedence text = [(Packed.fromStrict string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString Text where
  fromString = Packed.pack

instance IsList Text where
  type Item Text = Char
  fromList = Packed.pack
  toList = Packed.unpack

instance Semigroup Text where
  (<>) = Packed.append
  stimes = stimesMonoid

instance Monoid Text where
  mempty = Empty
  mconcat = Packed.concat

instance NFData Text where
  rnf = Packed.foldlChunks const ()

instance PrintfArg Text where
  formatArg = formatString . toList

instance Data Text where
  gfoldl apply start text = start fromString `apply` toList text
  gunfold apply start _ = apply (start fromString)
  toConstr _ = indexConstr (dataTypeOf Empty) 1
  dataTypeOf _ = dataTypeOf (mempty :: StrictText)
