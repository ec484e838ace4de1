{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The class 'Show'.
module GHC.Show
  ( Show (..), ShowS, shows, showChar, showString, showParen, showList__, showSpace, showCommaSpace
  , showSignedInt, showLitChar, showLitString, showMultiLineString, protectEsc, asciiTab, intToDigit
  , appPrec, appPrec1
  ) where

import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Num.Integer
import GHC.Stack.Types

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  show :: a -> String
  showList :: [a] -> ShowS
  showsPrec _ x rest = show x ++ rest
  show x = showsPrec 0 x []
  showList xs rest = showList__ shows xs rest
  {-# MINIMAL showsPrec | show #-}

shows :: Show a => a -> ShowS
shows x rest = showsPrec 0 x rest

showChar :: Char -> ShowS
showChar c rest = c : rest

showString :: String -> ShowS
showString string rest = string ++ rest

showParen :: Bool -> ShowS -> ShowS
showParen needed inner rest = if needed then '(' : inner (')' : rest) else inner rest

showSpace, showCommaSpace :: ShowS
showSpace rest = ' ' : rest
showCommaSpace rest = ',' : ' ' : rest

-- | The precedence of function application, and of its arguments.
appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11

showList__ :: (a -> ShowS) -> [a] -> ShowS
showList__ _ [] rest = '[' : ']' : rest
showList__ showElement (first : others) rest = '[' : showElement first (go others)
  where
    go [] = ']' : rest
    go (x : xs) = ',' : showElement x (go xs)
{-# NOINLINE showList__ #-}

showSignedInt :: Int -> Int -> ShowS
showSignedInt precedence n rest
  | n >= 0 = showWord (fromMachineInt n) rest
  | precedence > 6 = '(' : '-' : magnitude (')' : rest)
  | otherwise = '-' : magnitude rest
  where
    magnitude = showWord (fromMachineInt (negate n))
{-# NOINLINE showSignedInt #-}

showWord :: Word -> ShowS
showWord (W# number) = go number
  where
    go n rest = case quotWord# n 10## of
      tens -> case C# (chr# (word2Int# (minusWord# n (timesWord# tens 10##)) +# 48#)) of
        !digit -> if isTrue# (eqWord# tens 0##) then digit : rest else go tens (digit : rest)

intToDigit :: Int -> Char
intToDigit n
  | n >= 0 && n <= 9 = unsafeChr (ord '0' + n)
  | n >= 10 && n <= 15 = unsafeChr (ord 'a' + n - 10)
  | otherwise = errorWithoutStackTrace ("Char.intToDigit: not a digit " ++ show n)

-- | A character as it is written inside a literal.
showLitChar :: Char -> ShowS
showLitChar c rest
  | c > '\DEL' = '\\' : protectEsc (\next -> next >= '0' && next <= '9') (shows (ord c)) rest
  | c == '\DEL' = "\\DEL" ++ rest
  | c == '\\' = '\\' : '\\' : rest
  | c >= ' ' = c : rest
  | c >= '\a' && c <= '\r' = '\\' : "abtnvfr" !! (ord c - ord '\a') : rest
  | c == '\SO' = protectEsc (== 'H') (showString "\\SO") rest
  | otherwise = '\\' : (asciiTab !! ord c) ++ rest

-- | Puts the empty escape after an escape that the next character would otherwise extend.
protectEsc :: (Char -> Bool) -> ShowS -> ShowS
protectEsc extends escape rest = escape (case rest of
  next : _ | extends next -> '\\' : '&' : rest
  _ -> rest)

showLitString :: String -> ShowS
showLitString [] rest = rest
showLitString ('"' : cs) rest = '\\' : '"' : showLitString cs rest
showLitString (c : cs) rest = showLitChar c (showLitString cs rest)

-- | The lines of a string literal that has a gap after each newline.
showMultiLineString :: String -> [String]
showMultiLineString = go '"'
  where
    go opening string = case break (== '\n') string of
      (line, _ : rest@(_ : _)) -> (opening : showLitString line "\\n\\") : go '\\' rest
      (line, ending) -> [opening : showLitString (line ++ ending) "\""]

-- | The names of the control characters, and of the space.
asciiTab :: [String]
asciiTab =
  [ "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI"
  , "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP"
  ]

instance Show Int where
  showsPrec = showSignedInt

instance Show Word where
  showsPrec _ = showWord

instance Show Integer where
  showsPrec precedence (IS n) rest = showSignedInt precedence (I# n) rest
  showsPrec precedence n rest = showParen (precedence > 6 && n < 0) (integerShows n) rest

instance Show Char where
  showsPrec _ '\'' rest = "'\\''" ++ rest
  showsPrec _ c rest = '\'' : showLitChar c ('\'' : rest)
  showList string rest = '"' : showLitString string ('"' : rest)

instance Show a => Show [a] where
  showsPrec _ = showList

instance Show CallStack where
  showsPrec _ stack = shows (getCallStack stack)

instance Show () where
  showsPrec _ () = showString "()"

deriving instance Show Bool
deriving instance Show Ordering
deriving instance Show a => Show (Maybe a)
deriving instance Show SrcLoc

showTuple :: ShowS -> [ShowS] -> ShowS
showTuple first others rest = '(' : first (foldr (\field after -> ',' : field after) (')' : rest) others)
{-# NOINLINE showTuple #-}

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) rest = '(' : shows a (',' : shows b (')' : rest))

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showTuple (shows a) [shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showTuple (shows a) [shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showTuple (shows a) [shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) = showTuple (shows a) [shows b, shows c, shows d, shows e, shows f]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) = showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h) => Show (a, b, c, d, e, f, g, h) where
  showsPrec _ (a, b, c, d, e, f, g, h) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i)
  => Show (a, b, c, d, e, f, g, h, i) where
  showsPrec _ (a, b, c, d, e, f, g, h, i) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j)
  => Show (a, b, c, d, e, f, g, h, i, j) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k)
  => Show (a, b, c, d, e, f, g, h, i, j, k) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m, Show n)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m, shows n]

instance
  (Show a, Show b, Show c, Show d, Show e, Show f, Show g, Show h, Show i, Show j, Show k, Show l, Show m, Show n,
   Show o)
  => Show (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  showsPrec _ (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) =
    showTuple (shows a) [shows b, shows c, shows d, shows e, shows f, shows g, shows h, shows i, shows j, shows k,
      shows l, shows m, shows n, shows o]
