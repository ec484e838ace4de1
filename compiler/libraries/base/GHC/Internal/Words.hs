{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | Splitting text into lines and words, and joining them.
module GHC.Internal.Words (lines, unlines, words, unwords) where

import GHC.Internal.Primitives
import GHC.List
import GHC.Unicode (isSpace)

lines :: String -> [String]
lines [] = []
lines text = case breakAhead (== '\n') text of (# line, rest #) -> line : lines (drop 1 rest)

words :: String -> [String]
words [] = []
words text@(c : others)
  | isSpace c = words others
  | otherwise = case breakAhead isSpace text of (# word, rest #) -> word : words rest

-- | A lazy 'break' for a cheap, total test. It works ahead of demand while the text is evaluated already, which
-- saves three thunks for each character.
breakAhead :: (Char -> Bool) -> String -> (# String, String #)
breakAhead stops = ahead 256#
  where
    ahead budget text
      | isTrue# (budget ># 0#), isTrue# (isEvaluated# text), c : rest <- text, isTrue# (isEvaluated# c) =
          if stops c
            then (# [], text #)
            else case ahead (budget -# 1#) rest of (# front, back #) -> (# c : front, back #)
      | isTrue# (isEvaluated# text), [] <- text = (# [], [] #)
      | otherwise = let (front, back) = demanded text in (# front, back #)
    demanded (c : rest) | not (stops c) = case ahead 256# rest of (# front, back #) -> (c : front, back)
    demanded text = ([], text)
{-# INLINE breakAhead #-}

unlines :: [String] -> String
unlines texts = foldr (\line rest -> line ++ '\n' : rest) [] texts
{-# INLINE unlines #-}

unwords :: [String] -> String
unwords [] = []
unwords (first : others) = go first others
  where
    go word [] = word
    go word (next : rest) = word ++ ' ' : go next rest
