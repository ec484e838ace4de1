-- | Places in a source text.
module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, sourceLine, sourceColumn, sourceName, incSourceLine, incSourceColumn
  , setSourceLine, setSourceColumn, setSourceName, newPos, initialPos, updatePosChar, updatePosString
  ) where

import Data.Data (Data)
import Data.List (foldl')

type SourceName = String

type Line = Int

type Column = Int

data SourcePos = SourcePos SourceName {-# UNPACK #-} !Line {-# UNPACK #-} !Column
  deriving (Eq, Ord, Data)

instance Show SourcePos where
  show (SourcePos name line column) =
    concat ['"' : name ++ "\" " | not (null name)] ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

sourceName :: SourcePos -> SourceName
sourceName (SourcePos name _ _) = name

sourceLine, sourceColumn :: SourcePos -> Int
sourceLine (SourcePos _ line _) = line
sourceColumn (SourcePos _ _ column) = column

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName (SourcePos _ line column) name = SourcePos name line column

setSourceLine, setSourceColumn, incSourceLine, incSourceColumn :: SourcePos -> Int -> SourcePos
setSourceLine (SourcePos name _ column) line = SourcePos name line column
setSourceColumn (SourcePos name line _) = SourcePos name line
incSourceLine place count = setSourceLine place (sourceLine place + count)
incSourceColumn place count = setSourceColumn place (sourceColumn place + count)

-- | Tab stops are eight columns apart.
updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line column) c = case c of
  '\n' -> SourcePos name (line + 1) 1
  '\t' -> SourcePos name line (column + 8 - (column - 1) `mod` 8)
  _ -> SourcePos name line (column + 1)
{-# INLINE updatePosChar #-}

updatePosString :: SourcePos -> String -> SourcePos
updatePosString = foldl' updatePosChar
