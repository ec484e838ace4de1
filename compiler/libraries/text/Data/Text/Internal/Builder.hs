{-# LANGUAGE DerivingStrategies, MagicHash #-}

-- | The 'Builder' of text, with its representation.
module Data.Text.Internal.Builder
  ( Builder (..), toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import Data.Function (on)
import Data.String qualified as String
import Data.Text.Internal (StrictText)
import Data.Text.Internal.Lazy
import GHC.CString (unpackCString#)
import Tenon.Packed.Builder qualified as Packed
import Tenon.Packed.Element

-- | Writes only whole characters, so that every chunk is valid.
newtype Builder = Builder Packed.Builder
  deriving newtype (Semigroup, Monoid)

instance Eq Builder where
  (==) = (==) `on` toLazyText

instance Ord Builder where
  compare = compare `on` toLazyText

instance Show Builder where
  show = show . toLazyText

instance String.IsString Builder where
  fromString = fromString

toLazyText :: Builder -> Text
toLazyText = toLazyTextWith defaultChunkSize

toLazyTextWith :: Int -> Builder -> Text
toLazyTextWith chunkSize (Builder builder) = foldr (Chunk . fromSlice) Empty (Packed.toSlices chunkSize builder)

singleton :: Char -> Builder
singleton c = Builder (Packed.bounded (store @StrictText c))
{-# INLINE singleton #-}

fromText :: StrictText -> Builder
fromText text = Builder (Packed.copyOf (toSlice text))
{-# INLINE fromText #-}

fromLazyText :: Text -> Builder
fromLazyText = foldrChunks ((<>) . fromText) mempty

fromString :: String -> Builder
fromString string = Builder (Packed.boundedList (store @StrictText) string)
{-# NOINLINE fromString #-}

{-# RULES "Builder/literal" forall bytes. fromString (unpackCString# bytes) = Builder (Packed.literal bytes) #-}

-- | Ends the current chunk.
flush :: Builder
flush = Builder Packed.flush
