-- | Strict strings of Unicode characters, stored as UTF-8. Taking a part shares memory with the whole.
module Data.Text
  ( Text, empty, append, concat, intercalate, null, length, tail, init, reverse, copy, transpose, take, drop, takeEnd
  , dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, singleton
  , unpack, cons, snoc, uncons, unsnoc, head, last, maximum, minimum, map, intersperse, concatMap, foldl, foldl'
  , foldr, foldr', foldl1, foldl1', foldr1, any, all, scanl, scanr, scanl1, scanr1, mapAccumL, mapAccumR, unfoldr
  , filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround, span, break, partition, groupBy, elem, find
  , findIndex, zip, lines, words, unlines, unwords, strip, stripStart, stripEnd, index, compareLength, replicate
  , unfoldrN, zipWith, toLower, toUpper, toCaseFold, toTitle, justifyLeft, justifyRight, center, split, splitOn
  , breakOn, breakOnEnd, breakOnAll, count, replace, chunksOf, commonPrefixes, pack, StrictText
  ) where

import Data.List qualified as List
import Data.Maybe (fromMaybe)
import Data.Text.Internal hiding (empty)
import Prelude
  ( Bool, Char, Int, Maybe (..), Ordering, String, const, div, fst, id, negate, otherwise, uncurry, (+), (-), (.)
  , (<=), (==), (||)
  )
import Tenon.Packed.Element (byteSize, countElements)
import Tenon.Packed.Strict qualified as Packed

empty :: Text
empty = Packed.empty

append :: Text -> Text -> Text
append = Packed.join

concat :: [Text] -> Text
concat = Packed.concat

intercalate :: Text -> [Text] -> Text
intercalate = Packed.intercalate

null :: Text -> Bool
null = Packed.null

length :: Text -> Int
length = countElements

tail, init, reverse, copy :: Text -> Text
tail = Packed.tail
init = Packed.init
reverse = Packed.reverse
copy = Packed.copy

transpose :: [Text] -> [Text]
transpose = Packed.transpose

take, drop, takeEnd, dropEnd :: Int -> Text -> Text
take = Packed.take
drop = Packed.drop
takeEnd = Packed.takeEnd
dropEnd = Packed.dropEnd

splitAt :: Int -> Text -> (Text, Text)
splitAt = Packed.splitAt

group, inits, tails :: Text -> [Text]
group = Packed.group
inits = Packed.inits
tails = Packed.tails

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf = Packed.isPrefixOf
isSuffixOf = Packed.isSuffixOf
isInfixOf = Packed.isInfixOf

stripPrefix, stripSuffix :: Text -> Text -> Maybe Text
stripPrefix = Packed.stripPrefix
stripSuffix = Packed.stripSuffix

singleton :: Char -> Text
singleton = Packed.singleton

unpack :: Text -> [Char]
unpack = Packed.unpack

cons :: Char -> Text -> Text
cons = Packed.cons

snoc :: Text -> Char -> Text
snoc = Packed.snoc

uncons :: Text -> Maybe (Char, Text)
uncons = Packed.uncons

unsnoc :: Text -> Maybe (Text, Char)
unsnoc = Packed.unsnoc

head, last, maximum, minimum :: Text -> Char
head = Packed.head
last = Packed.last
maximum = Packed.maximum
minimum = Packed.minimum

map :: (Char -> Char) -> Text -> Text
map = Packed.map

intersperse :: Char -> Text -> Text
intersperse = Packed.intersperse

concatMap :: (Char -> Text) -> Text -> Text
concatMap = Packed.concatMap

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl = Packed.foldl
foldl' = Packed.foldl'

foldr, foldr' :: (Char -> a -> a) -> a -> Text -> a
foldr = Packed.foldr
foldr' = Packed.foldr'

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 = Packed.foldl1
foldl1' = Packed.foldl1'
foldr1 = Packed.foldr1

any, all :: (Char -> Bool) -> Text -> Bool
any = Packed.any
all = Packed.all

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl = Packed.scanl
scanr = Packed.scanr

scanl1, scanr1 :: (Char -> Char -> Char) -> Text -> Text
scanl1 = Packed.scanl1
scanr1 = Packed.scanr1

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL = Packed.mapAccumL
mapAccumR = Packed.mapAccumR

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr = Packed.unfoldr

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
filter = Packed.filter
takeWhile = Packed.takeWhile
dropWhile = Packed.dropWhile
takeWhileEnd = Packed.takeWhileEnd
dropWhileEnd = Packed.dropWhileEnd
dropAround = Packed.dropAround

span, break, partition :: (Char -> Bool) -> Text -> (Text, Text)
span = Packed.span
break = Packed.break
partition = Packed.partition

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy = Packed.groupBy

elem :: Char -> Text -> Bool
elem = Packed.elem

find :: (Char -> Bool) -> Text -> Maybe Char
find = Packed.find

findIndex :: (Char -> Bool) -> Text -> Maybe Int
findIndex = Packed.findIndex

zip :: Text -> Text -> [(Char, Char)]
zip = Packed.zip

lines, words :: Text -> [Text]
lines = Packed.lines
words = Packed.words

unlines, unwords :: [Text] -> Text
unlines = Packed.unlines
unwords = Packed.unwords

strip, stripStart, stripEnd :: Text -> Text
strip = Packed.strip
stripStart = Packed.stripStart
stripEnd = Packed.stripEnd

index :: Text -> Int -> Char
index text position = fromMaybe (badIndex position) (Packed.indexMaybe text position)

compareLength :: Text -> Int -> Ordering
compareLength = Packed.compareLength

replicate :: Int -> Text -> Text
replicate = Packed.times

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> Text
unfoldrN limit step = fst . Packed.unfoldrN limit step

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith combine a b = pack (Packed.zipWith combine a b)

-- | The full mappings of Unicode, by which one character may become several.
toLower, toUpper, toCaseFold, toTitle :: Text -> Text
toLower = convertCase 0
toUpper = convertCase 1
toCaseFold = convertCase 2
toTitle = convertCase 3

-- | Pad to a length. An odd remainder goes on the left of the centre.
justifyLeft, justifyRight, center :: Int -> Char -> Text -> Text
justifyLeft = justify (const 0)
justifyRight = justify id
center = justify (\missing -> missing - missing `div` 2)

split :: (Char -> Bool) -> Text -> [Text]
split = Packed.splitWith

-- | These need a first argument that is not empty.
splitOn :: Text -> Text -> [Text]
splitOn separator = Packed.splitOn (needle "splitOn" separator)

breakOn, breakOnEnd :: Text -> Text -> (Text, Text)
breakOn wanted = Packed.breakOn (needle "breakOn" wanted)
breakOnEnd wanted = Packed.breakAfterLast (needle "breakOn" wanted)

-- | Splits before each occurrence, leaving out those that overlap an earlier one.
breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll wanted text = List.map (`Packed.cut` text) (List.init (List.drop 1 starts))
  where
    step start piece = start + byteSize wanted + byteSize piece
    starts = List.scanl step (negate (byteSize wanted)) (Packed.splitOn (needle "breakOnAll" wanted) text)

count :: Text -> Text -> Int
count wanted = List.foldl' (\total _ -> total + 1) (-1) . Packed.splitOn (needle "count" wanted)

replace :: Text -> Text -> Text -> Text
replace old new = intercalate new . Packed.splitOn (needle "replace" old)

chunksOf :: Int -> Text -> [Text]
chunksOf size = List.unfoldr (\text -> if size <= 0 || null text then Nothing else Just (splitAt size text))

-- | The longest common prefix, unless it is empty, and what follows it in each.
commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes a b = case List.foldl' (\total _ -> total + 1) 0 (List.takeWhile (uncurry (==)) (zip a b)) of
  0 -> Nothing
  size -> Just (take size a, drop size a, drop size b)

-- | Replaces each surrogate code point with U+FFFD.
pack :: String -> Text
pack = packString

-- | Takes how much of the padding goes on the left.
justify :: (Int -> Int) -> Int -> Char -> Text -> Text
justify onLeft size filler text
  | missing <= 0 = text
  | otherwise = padding (onLeft missing) `append` text `append` padding (missing - onLeft missing)
  where
    missing = size - length text
    padding copies = replicate copies (singleton filler)

needle :: String -> Text -> Text
needle function text = if null text then emptyInput function else text
