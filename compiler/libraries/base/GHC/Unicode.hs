{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | Classes of characters and their cases, as in Unicode 12.1. ASCII is decided inline.
module GHC.Unicode
  ( GeneralCategory (..), generalCategory
  , isAscii, isLatin1, isAsciiUpper, isAsciiLower, isControl, isPrint, isSpace, isUpper, isLower
  , isAlpha, isAlphaNum, isDigit, isOctDigit, isHexDigit, isPunctuation, isSymbol
  , toUpper, toLower, toTitle
  ) where

import GHC.Base
import GHC.Enum
import GHC.Ix
import GHC.Num
import GHC.Show

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation | InitialQuote | FinalQuote
  | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Show, Enum, Bounded, Ix)

foreign import ccall unsafe "tenon_general_category" categoryIndex :: Int -> Int
foreign import ccall unsafe "tenon_to_upper" upperCode :: Int -> Int
foreign import ccall unsafe "tenon_to_lower" lowerCode :: Int -> Int
foreign import ccall unsafe "tenon_to_title" titleCode :: Int -> Int

generalCategory :: Char -> GeneralCategory
generalCategory c = case categoryIndex (ord c) of I# n -> tagToEnum# n

-- | A range check in one comparison.
between :: Int -> Int -> Int -> Bool
between (I# low) (I# high) (I# n) = isTrue# (leWord# (int2Word# (n -# low)) (int2Word# (high -# low)))
{-# INLINE between #-}

within :: Char -> Char -> Char -> Bool
within low high c = between (ord low) (ord high) (ord c)
{-# INLINE within #-}

inCategories :: GeneralCategory -> GeneralCategory -> Char -> Bool
inCategories first final c = between (I# (getTag first)) (I# (getTag final)) (categoryIndex (ord c))
{-# INLINE inCategories #-}

-- | Gives ASCII letters their lower case, and keeps other characters away from the letters.
foldAscii :: Char -> Char
foldAscii (C# c) = C# (chr# (orI# (ord# c) 32#))

isAscii, isLatin1, isAsciiUpper, isAsciiLower, isDigit, isOctDigit, isHexDigit, isControl :: Char -> Bool
isAscii c = c < '\x80'
isLatin1 c = c <= '\xFF'
isAsciiUpper c = within 'A' 'Z' c
isAsciiLower c = within 'a' 'z' c
isDigit c = within '0' '9' c
isOctDigit c = within '0' '7' c
isHexDigit c = isDigit c || within 'a' 'f' (foldAscii c)
isControl c = c < ' ' || within '\x7F' '\x9F' c

isSpace, isPrint, isUpper, isLower, isAlpha, isAlphaNum, isPunctuation, isSymbol :: Char -> Bool
isSpace c = if isAscii c then c == ' ' || within '\t' '\r' c else inCategories Space Space c
isPrint c = if isAscii c then within ' ' '~' c else inCategories UppercaseLetter Space c
isUpper c = if isAscii c then isAsciiUpper c else isUpperOrTitle c
isLower c = if isAscii c then isAsciiLower c else inCategories LowercaseLetter LowercaseLetter c
isAlpha c = if isAscii c then isAsciiLower (foldAscii c) else inCategories UppercaseLetter OtherLetter c
isAlphaNum c = if isAscii c then isAsciiLower (foldAscii c) || isDigit c else isLetterOrNumber c
isPunctuation c = inCategories ConnectorPunctuation OtherPunctuation c
isSymbol c = inCategories MathSymbol OtherSymbol c

isUpperOrTitle, isLetterOrNumber :: Char -> Bool
isUpperOrTitle c = case generalCategory c of category -> category == UppercaseLetter || category == TitlecaseLetter
isLetterOrNumber c = case generalCategory c of
  category -> category <= OtherLetter || category >= DecimalNumber && category <= OtherNumber
{-# NOINLINE isUpperOrTitle #-}
{-# NOINLINE isLetterOrNumber #-}

toUpper, toLower, toTitle :: Char -> Char
toUpper c = unsafeChr (if isAscii c then asciiUpperCode c else upperCode (ord c))
toLower c = unsafeChr (if isAscii c then asciiLowerCode c else lowerCode (ord c))
toTitle c = unsafeChr (if isAscii c then asciiUpperCode c else titleCode (ord c))

asciiUpperCode, asciiLowerCode :: Char -> Int
asciiUpperCode c = if isAsciiLower c then ord c - 32 else ord c
asciiLowerCode c = if isAsciiUpper c then ord c + 32 else ord c
