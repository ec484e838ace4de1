-- | Lazy strings of bytes, seen as characters. A character is stored as its lowest eight bits.
module Data.ByteString.Lazy.Char8
  ( ByteString, singleton, repeat, pack, unpack, cons, cons', snoc, uncons, unsnoc, head, last, maximum, minimum
  , indexMaybe, map, intersperse, concatMap, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, any, all, scanl
  , scanr, scanl1, scanr1, mapAccumL, mapAccumR, iterate, unfoldr, filter, takeWhile, dropWhile, takeWhileEnd
  , dropWhileEnd, span, break, partition, groupBy, elem, find, findIndex, findIndexEnd, findIndices, zip, zipWith
  , unzip, lines, words, unlines, unwords, index, (!?), replicate, split, splitWith, notElem, elemIndex, elemIndexEnd
  , elemIndices, count, readInt, readInteger, empty, append, concat, intercalate, null, length, tail, init, reverse
  , copy, transpose, take, drop, takeEnd, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, stripPrefix
  , stripSuffix, cycle, fromStrict, toStrict, fromChunks, toChunks, foldrChunks, foldlChunks, compareLength
  , hGetContents, hGet, hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, putStrLn, hPutStrLn, getContents, putStr
  , interact, readFile, writeFile, appendFile
  ) where

import Data.ByteString.Char8 qualified as Strict
import Data.ByteString.Lazy
  ( ByteString, empty, append, concat, intercalate, null, length, tail, init, reverse, copy, transpose, take, drop
  , takeEnd, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, stripPrefix, stripSuffix, cycle
  , fromStrict, toStrict, fromChunks, toChunks, foldrChunks, foldlChunks, compareLength, hGetContents, hGet
  , hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, putStrLn, hPutStrLn, getContents, putStr, interact, readFile
  , writeFile, appendFile
  )
import Data.ByteString.Internal.Bytes (indicesOf, occurrencesOf)
import Data.ByteString.Lazy.Internal (readNumber, badIndex)
import Data.Int (Int64)
import Data.List qualified as List
import Data.Maybe (fromMaybe, listToMaybe)
import Prelude
  ( Bool, Char, Int, Integer, Maybe, fromIntegral, not, (+), (.)
  )
import Tenon.Packed.Element (toCode)
import Tenon.Packed.Lazy qualified as Packed

singleton, repeat :: Char -> ByteString
singleton = Packed.singleton
repeat = Packed.repeat

pack :: [Char] -> ByteString
pack = Packed.pack

unpack :: ByteString -> [Char]
unpack = Packed.unpack

cons, cons' :: Char -> ByteString -> ByteString
cons = Packed.cons
cons' = Packed.cons'

snoc :: ByteString -> Char -> ByteString
snoc = Packed.snoc

uncons :: ByteString -> Maybe (Char, ByteString)
uncons = Packed.uncons

unsnoc :: ByteString -> Maybe (ByteString, Char)
unsnoc = Packed.unsnoc

head, last, maximum, minimum :: ByteString -> Char
head = Packed.head
last = Packed.last
maximum = Packed.maximum
minimum = Packed.minimum

indexMaybe :: ByteString -> Int64 -> Maybe Char
indexMaybe = Packed.indexMaybe

map :: (Char -> Char) -> ByteString -> ByteString
map = Packed.map

intersperse :: Char -> ByteString -> ByteString
intersperse = Packed.intersperse

concatMap :: (Char -> ByteString) -> ByteString -> ByteString
concatMap = Packed.concatMap

foldl, foldl' :: (a -> Char -> a) -> a -> ByteString -> a
foldl = Packed.foldl
foldl' = Packed.foldl'

foldr, foldr' :: (Char -> a -> a) -> a -> ByteString -> a
foldr = Packed.foldr
foldr' = Packed.foldr'

foldl1, foldl1', foldr1 :: (Char -> Char -> Char) -> ByteString -> Char
foldl1 = Packed.foldl1
foldl1' = Packed.foldl1'
foldr1 = Packed.foldr1

any, all :: (Char -> Bool) -> ByteString -> Bool
any = Packed.any
all = Packed.all

scanl, scanr :: (Char -> Char -> Char) -> Char -> ByteString -> ByteString
scanl = Packed.scanl
scanr = Packed.scanr

scanl1, scanr1 :: (Char -> Char -> Char) -> ByteString -> ByteString
scanl1 = Packed.scanl1
scanr1 = Packed.scanr1

mapAccumL, mapAccumR :: (a -> Char -> (a, Char)) -> a -> ByteString -> (a, ByteString)
mapAccumL = Packed.mapAccumL
mapAccumR = Packed.mapAccumR

iterate :: (Char -> Char) -> Char -> ByteString
iterate = Packed.iterate

unfoldr :: (a -> Maybe (Char, a)) -> a -> ByteString
unfoldr = Packed.unfoldr

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (Char -> Bool) -> ByteString -> ByteString
filter = Packed.filter
takeWhile = Packed.takeWhile
dropWhile = Packed.dropWhile
takeWhileEnd = Packed.takeWhileEnd
dropWhileEnd = Packed.dropWhileEnd

span, break, partition :: (Char -> Bool) -> ByteString -> (ByteString, ByteString)
span = Packed.span
break = Packed.break
partition = Packed.partition

groupBy :: (Char -> Char -> Bool) -> ByteString -> [ByteString]
groupBy = Packed.groupBy

elem :: Char -> ByteString -> Bool
elem = Packed.elem

find :: (Char -> Bool) -> ByteString -> Maybe Char
find = Packed.find

findIndex, findIndexEnd :: (Char -> Bool) -> ByteString -> Maybe Int64
findIndex = Packed.findIndex
findIndexEnd = Packed.findIndexEnd

findIndices :: (Char -> Bool) -> ByteString -> [Int64]
findIndices = Packed.findIndices

zip :: ByteString -> ByteString -> [(Char, Char)]
zip = Packed.zip

zipWith :: (Char -> Char -> a) -> ByteString -> ByteString -> [a]
zipWith = Packed.zipWith

unzip :: [(Char, Char)] -> (ByteString, ByteString)
unzip = Packed.unzip

lines, words :: ByteString -> [ByteString]
lines = Packed.lines
words = Packed.words

unlines, unwords :: [ByteString] -> ByteString
unlines = Packed.unlines
unwords = Packed.unwords

index :: ByteString -> Int64 -> Char
index string position = fromMaybe (badIndex position) (indexMaybe string position)

(!?) :: ByteString -> Int64 -> Maybe Char
(!?) = indexMaybe

replicate :: Int64 -> Char -> ByteString
replicate copies = Packed.times copies . singleton

-- | An empty string has no pieces.
split :: Char -> ByteString -> [ByteString]
split separator string = if null string then [] else Packed.splitByte (toCode separator) string

splitWith :: (Char -> Bool) -> ByteString -> [ByteString]
splitWith separates string = if null string then [] else Packed.splitWith separates string

notElem :: Char -> ByteString -> Bool
notElem element = not . elem element

elemIndex, elemIndexEnd :: Char -> ByteString -> Maybe Int64
elemIndex element = listToMaybe . elemIndices element
elemIndexEnd element = listToMaybe . List.reverse . elemIndices element

elemIndices :: Char -> ByteString -> [Int64]
elemIndices = Packed.indicesBy . indicesOf . toCode

count :: Char -> ByteString -> Int64
count element = Packed.foldlChunks (\total piece -> total + fromIntegral (occurrencesOf (toCode element) piece)) 0

-- | A decimal number after an optional sign, and the rest. One too large for an 'Int' wraps around.
readInt :: ByteString -> Maybe (Int, ByteString)
readInt = readNumber Strict.readInt

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger = readNumber Strict.readInteger
