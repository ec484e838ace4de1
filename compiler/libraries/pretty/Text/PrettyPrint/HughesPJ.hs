{-# LANGUAGE CPP #-}

-- | Pretty-printing of documents.
module Text.PrettyPrint.HughesPJ
  ( Doc, char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational, semi, comma, colon, space
  , equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace, parens, brackets, braces, quotes, doubleQuotes, empty
  , (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty, render
  , Style (..), style, renderStyle, Mode (..), fullRender, TextDetails (..), maybeParens, maybeBrackets, maybeBraces
  , maybeQuotes, maybeDoubleQuotes, first, reduceDoc, txtPrinter
  ) where

import Control.DeepSeq
import Data.Bool (bool)
import Data.Coerce (coerce)
import Data.String (IsString (..))
import Text.PrettyPrint.Internal.Layout (AnnotDetails (..), TextDetails (..))
import qualified Text.PrettyPrint.Internal.Layout as Layout
import Text.PrettyPrint.Internal.Render (Mode (..), Style (..), style, txtPrinter)
import qualified Text.PrettyPrint.Internal.Render as Render
import Prelude hiding ((<>))
import qualified Prelude

newtype Doc = Doc (Layout.Doc ())

#define DOC Doc
#define LAYOUT Layout.Doc ()
#include "PrettyCombinators.h"
