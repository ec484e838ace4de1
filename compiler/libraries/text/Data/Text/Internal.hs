{-# LANGUAGE MagicHash, TypeFamilies, UnliftedFFITypes #-}

-- | The strict 'Text', with its representation and instances.
module Data.Text.Internal (Text (..), StrictText, empty, packString, convertCase, emptyInput, badIndex) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Data
import Data.List.NonEmpty qualified as NonEmpty
import Data.Semigroup (Semigroup (..))
import Data.String (IsString (..))
import GHC.Base (unpackCString#)
import GHC.IsList
import Tenon.Packed.Element
import Tenon.Packed.Slice
import Tenon.Packed.Strict qualified as Packed
import Text.Printf (PrintfArg (..), formatString)

-- | Valid UTF-8, whose order as bytes is that of its characters.
newtype Text = Text Slice
  deriving (Eq, Ord)

type StrictText = Text

instance Packed Text where
  toSlice (Text slice) = slice
  fromSlice = Text
  isUtf8 = True
  failEmpty = emptyInput

emptyInput :: String -> a
emptyInput function = errorWithoutStackTrace ("Data.Text." ++ function ++ ": empty input")
{-# NOINLINE emptyInput #-}

badIndex :: Integral index => index -> a
badIndex index =
  errorWithoutStackTrace ("Data.Text.index: " ++ if index < 0 then "Negative index" else "Index too large")

empty :: Text
empty = Packed.empty

packString :: String -> Text
packString = Packed.pack
{-# NOINLINE packString #-}

{-# RULES "Text/literal" forall bytes. packString (unpackCString# bytes) = Text (fromLiteral Movable bytes) #-}

foreign import ccall unsafe "tenon_convert_case" writeInCase :: Service (Int -> Scratch -> Int -> IO Int)

-- | Takes the runtime's number for a case. The rare text that grows is converted twice.
convertCase :: Int -> Text -> Text
convertCase wanted (Text slice) = Text (run (withRoom (size slice)))
  where
    withRoom room = do
      buffer@(Buffer array) <- allocate Movable room
      needed <- serve writeInCase slice wanted array room
      if needed <= room then freeze buffer needed else withRoom needed

instance Show Text where
  showsPrec precedence = showsPrec precedence . toList

instance Read Text where
  readsPrec precedence text = [(packString string, rest) | (string, rest) <- readsPrec precedence text]

instance IsString Text where
  fromString = packString

instance IsList Text where
  type Item Text = Char
  fromList = packString
  toList = Packed.unpack

instance Semigroup Text where
  (<>) = Packed.join
  sconcat = Packed.concat . NonEmpty.toList
  stimes count = Packed.times (fromIntegral count)

instance Monoid Text where
  mempty = empty
  mconcat = Packed.concat

instance NFData Text where
  rnf = rwhnf

instance PrintfArg Text where
  formatArg = formatString . toList

-- | Presents a text as @pack@ applied to a string.
instance Data Text where
  gfoldl apply start text = start packString `apply` toList text
  gunfold apply start _ = apply (start packString)
  toConstr _ = packConstructor
  dataTypeOf _ = textType

packConstructor :: Constr
packConstructor = mkConstr textType "pack" [] Prefix

textType :: DataType
textType = mkDataType "Data.Text.Text" [packConstructor]
