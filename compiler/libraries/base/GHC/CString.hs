{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | What string literals are made of: bytes that end in a zero, in ASCII or in UTF-8.
module GHC.CString
  ( unpackCString#, unpackAppendCString#, unpackFoldrCString#, unpackCStringUtf8#, unpackAppendCStringUtf8#
  , unpackNBytes#, cstringLength#, eqString
  ) where

import GHC.Classes
import GHC.Internal.Fusion
import GHC.Prim
import GHC.Types

unpackCString# :: Addr# -> [Char]
unpackCString# bytes = unpackAppendCString# bytes []
{-# NOINLINE CONLIKE unpackCString# #-}

-- | Unpacks a stretch of characters at a time, since a cell costs less than the thunk that would delay it.
unpackAppendCString# :: Addr# -> [Char] -> [Char]
unpackAppendCString# bytes rest = measure 0#
  where
    measure count = case indexCharOffAddr# bytes count of
      '\0'# -> prependBytes bytes count rest
      _ | isTrue# (count ==# 32#) -> prependBytes bytes count (unpackAppendCString# (plusAddr# bytes count) rest)
        | True -> measure (count +# 1#)
{-# NOINLINE unpackAppendCString# #-}

prependBytes :: Addr# -> Int# -> [Char] -> [Char]
prependBytes _ 0# rest = rest
prependBytes bytes count rest = case indexCharOffAddr# bytes (count -# 1#) of
  c -> prependBytes bytes (count -# 1#) (C# c : rest)

unpackNBytes# :: Addr# -> Int# -> [Char]
unpackNBytes# bytes count = prependBytes bytes count []

unpackFoldrCString# :: Addr# -> (Char -> a -> a) -> a -> a
unpackFoldrCString# bytes step end = go bytes
  where
    go at = case indexCharOffAddr# at 0# of
      '\0'# -> end
      c -> step (C# c) (go (plusAddr# at 1#))
{-# INLINE [0] unpackFoldrCString# #-}

unpackCStringUtf8# :: Addr# -> [Char]
unpackCStringUtf8# bytes = unpackAppendCStringUtf8# bytes []
{-# NOINLINE CONLIKE unpackCStringUtf8# #-}

unpackAppendCStringUtf8# :: Addr# -> [Char] -> [Char]
unpackAppendCStringUtf8# bytes rest = case byteAt 0# of
  0# -> rest
  lead
    | isTrue# (lead <# 0x80#) -> continue lead 1# 1#
    | isTrue# (lead <# 0xE0#) -> continue (lead -# 0xC0#) 1# 2#
    | isTrue# (lead <# 0xF0#) -> continue (lead -# 0xE0#) 1# 3#
    | True -> continue (lead -# 0xF0#) 1# 4#
  where
    byteAt i = ord# (indexCharOffAddr# bytes i)
    continue code i width
      | isTrue# (i ==# width) = C# (chr# code) : unpackAppendCStringUtf8# (plusAddr# bytes width) rest
      | True = continue (code *# 64# +# byteAt i -# 0x80#) (i +# 1#) width

cstringLength# :: Addr# -> Int#
cstringLength# bytes = go 0#
  where
    go count = case indexCharOffAddr# bytes count of
      '\0'# -> count
      _ -> go (count +# 1#)

eqString :: [Char] -> [Char] -> Bool
eqString (x : xs) (y : ys) = x == y && eqString xs ys
eqString [] [] = True
eqString _ _ = False
{-# NOINLINE eqString #-}

-- | Compares a string with a literal without unpacking it.
eqLiteral :: [Char] -> Addr# -> Bool
eqLiteral string bytes = case indexCharOffAddr# bytes 0# of
  '\0'# -> case string of { [] -> True; _ -> False }
  expected -> case string of
    C# c : rest | isTrue# (eqChar# c expected) -> eqLiteral rest (plusAddr# bytes 1#)
    _ -> False

{-# RULES
"literal/append" forall bytes rest. unpackCString# bytes ++ rest = unpackAppendCString# bytes rest
"literal/assoc" forall bytes xs ys. unpackAppendCString# bytes xs ++ ys = unpackAppendCString# bytes (xs ++ ys)
"literal/foldr" forall step end bytes. foldr step end (unpackCString# bytes) = unpackFoldrCString# bytes step end
"literal/copy" [0] forall bytes rest. unpackFoldrCString# bytes (:) rest = unpackAppendCString# bytes rest
"literal/equal" forall string bytes. eqString string (unpackCString# bytes) = eqLiteral string bytes
  #-}
