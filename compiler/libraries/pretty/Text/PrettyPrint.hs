-- | The usual interface for pretty-printing documents.
module Text.PrettyPrint
  ( Doc, char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational, semi, comma, colon, space
  , equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace, parens, brackets, braces, quotes, doubleQuotes, empty
  , (<>), (<+>), hcat, hsep, ($$), ($+$), vcat, sep, cat, fsep, fcat, nest, hang, punctuate, isEmpty, render
  , Style (..), style, renderStyle, Mode (..), fullRender, TextDetails (..)
  ) where

import Text.PrettyPrint.HughesPJ
import Prelude ()
