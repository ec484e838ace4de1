-- | Walking a text by offsets, which count bytes of UTF-8 and are not checked. The names that speak of 16-bit units
-- count bytes too, so that code which takes its offsets from 'iter' and 'lengthWord16' works.
module Data.Text.Unsafe
  ( Iter (..), iter, iter_, reverseIter, reverseIter_, unsafeHead, unsafeTail
  , lengthWord8, takeWord8, dropWord8, lengthWord16, takeWord16, dropWord16, inlinePerformIO, unsafeDupablePerformIO
  ) where

import Data.Text.Internal (Text)
import GHC.IO (unsafeDupablePerformIO)
import Tenon.Packed.Element
import Tenon.Packed.Slice (run)

-- | A character, and what to add to the offset to pass it.
data Iter = Iter !Char !Int
  deriving (Show)

-- | The character that starts at an offset, and the one whose last byte is there.
iter, reverseIter :: Text -> Int -> Iter
iter text offset = case next text offset of Step c later -> Iter c (later - offset)
reverseIter text offset = case previous text (offset + 1) of Step c earlier -> Iter c (earlier - offset - 1)
{-# INLINE iter #-}

iter_, reverseIter_ :: Text -> Int -> Int
iter_ text offset = case iter text offset of Iter _ delta -> delta
reverseIter_ text offset = case reverseIter text offset of Iter _ delta -> delta

unsafeHead :: Text -> Char
unsafeHead text = case iter text 0 of Iter c _ -> c

unsafeTail :: Text -> Text
unsafeTail text = after (iter_ text 0) text

lengthWord8, lengthWord16 :: Text -> Int
lengthWord8 = byteSize
lengthWord16 = byteSize

takeWord8, dropWord8, takeWord16, dropWord16 :: Int -> Text -> Text
takeWord8 = before
dropWord8 = after
takeWord16 = before
dropWord16 = after

inlinePerformIO :: IO a -> a
inlinePerformIO = run
