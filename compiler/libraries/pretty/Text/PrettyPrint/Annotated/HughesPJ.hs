{-# LANGUAGE CPP #-}

-- | Pretty-printing of documents whose parts can carry annotations.
module Text.PrettyPrint.Annotated.HughesPJ
  ( Doc, char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational, semi, comma, colon, space
  , equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace, parens, brackets, braces, quotes, doubleQuotes, empty
  , (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty, render
  , Style (..), style, renderStyle, Mode (..), fullRender, TextDetails (..), maybeParens, maybeBrackets, maybeBraces
  , maybeQuotes, maybeDoubleQuotes, first, reduceDoc, txtPrinter, annotate, Span (..), renderSpans, AnnotDetails (..)
  , renderDecorated, renderDecoratedM, fullRenderAnn
  ) where

import Control.DeepSeq
import Data.Bool (bool)
import Data.Coerce (coerce)
import Data.String (IsString (..))
import Text.PrettyPrint.Internal.Layout (AnnotDetails (..), TextDetails (..))
import qualified Text.PrettyPrint.Internal.Layout as Layout
import Text.PrettyPrint.Internal.Render (Mode (..), Span (..), Style (..), style, txtPrinter)
import qualified Text.PrettyPrint.Internal.Render as Render
import Prelude hiding ((<>))
import qualified Prelude

newtype Doc ann = Doc (Layout.Doc ann)
  deriving (Functor)

#define DOC Doc ann
#define LAYOUT Layout.Doc ann
#include "PrettyCombinators.h"

annotate :: ann -> Doc ann -> Doc ann
annotate annotation doc = marker AnnotStart <> doc <> marker (AnnotEnd annotation)
  where
    marker details = Doc (Layout.Text details Layout.Empty)

renderSpans :: Doc ann -> (String, [Span ann])
renderSpans (Doc doc) = Render.renderSpans doc

-- | Takes what to write at the start and at the end of an annotated part.
renderDecorated :: (ann -> String) -> (ann -> String) -> Doc ann -> String
renderDecorated open close (Doc doc) = Render.renderDecorated open close doc

renderDecoratedM :: Monad m => (ann -> m r) -> (ann -> m r) -> (String -> m r) -> m r -> Doc ann -> m r
renderDecoratedM open close plain end (Doc doc) = Render.renderDecoratedM open close plain end doc

fullRenderAnn :: Mode -> Int -> Float -> (AnnotDetails ann -> r -> r) -> r -> Doc ann -> r
fullRenderAnn how page ribbons put end (Doc doc) = Render.fullRenderAnn how page ribbons put end doc
