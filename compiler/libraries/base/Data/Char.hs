{-# LANGUAGE NoImplicitPrelude #-}

-- | Unicode characters.
module Data.Char
  ( Char, isControl, isSpace, isLower, isUpper, isAlpha, isAlphaNum, isPrint, isDigit, isOctDigit, isHexDigit
  , isLetter, isMark, isNumber, isPunctuation, isSymbol, isSeparator
  , isAscii, isLatin1, isAsciiUpper, isAsciiLower, GeneralCategory (..), generalCategory
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr, showLitChar, lexLitChar, readLitChar
  ) where

import GHC.Char
import GHC.Internal.Primitives
import GHC.Num
import GHC.Read (lexLitChar, readLitChar)
import GHC.Show
import GHC.Unicode

digitToInt :: Char -> Int
digitToInt c = if isDigit c then ord c - ord '0' else letterToInt c

letterToInt :: Char -> Int
letterToInt c
  | c >= 'a' && c <= 'f' = ord c - ord 'a' + 10
  | c >= 'A' && c <= 'F' = ord c - ord 'A' + 10
  | otherwise = errorWithoutStackTrace ("Char.digitToInt: not a digit " ++ show c)

isLetter, isMark, isNumber, isSeparator :: Char -> Bool
isLetter = isAlpha
isMark = inCategories NonSpacingMark EnclosingMark
isNumber c = if isAscii c then isDigit c else inCategories DecimalNumber OtherNumber c
isSeparator = inCategories Space ParagraphSeparator

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
inCategories first final c = let category = generalCategory c in category >= first && category <= final
