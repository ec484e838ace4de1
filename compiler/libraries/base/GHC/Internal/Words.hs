{-# LANGUAGE NoImplicitPrelude #-}

-- | Splitting text into lines and words, and joining them.
module GHC.Internal.Words (lines, unlines, words, unwords) where

import GHC.Internal.Primitives
import GHC.List
import GHC.Unicode (isSpace)

lines :: String -> [String]
lines [] = []
lines text = let (line, rest) = go text in line : rest
  where
    go [] = ([], [])
    go ('\n' : rest) = ([], lines rest)
    go (c : cs) = let (line, rest) = go cs in (c : line, rest)

words :: String -> [String]
words text = case dropWhile isSpace text of
  [] -> []
  start -> let (word, rest) = break isSpace start in word : words rest

unlines :: [String] -> String
unlines texts = foldr (\line rest -> line ++ '\n' : rest) [] texts
{-# INLINE unlines #-}

unwords :: [String] -> String
unwords [] = []
unwords (first : others) = go first others
  where
    go word [] = word
    go word (next : rest) = word ++ ' ' : go next rest
