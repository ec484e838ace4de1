-- | Strict strings of bytes, seen as characters. A character is stored as its lowest eight bits.
module Data.ByteString.Char8
  ( ByteString, singleton, pack, unpack, cons, snoc, uncons, unsnoc, head, last, maximum, minimum, indexMaybe, map
  , intersperse, concatMap, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', any, all, scanl, scanr
  , scanl1, scanr1, mapAccumL, mapAccumR, unfoldr, unfoldrN, filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd
  , span, break, spanEnd, breakEnd, partition, groupBy, elem, find, findIndex, findIndexEnd, findIndices, zip, zipWith
  , unzip, lines, words, unlines, unwords, strip, index, (!?), replicate, split, splitWith, notElem, elemIndex
  , elemIndexEnd, elemIndices, count, dropSpace, readInt, readInteger, empty, append, concat, intercalate, null
  , length, tail, init, reverse, copy, transpose, take, drop, takeEnd, dropEnd, splitAt, group, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, sort, breakSubstring, packCString, packCStringLen
  , useAsCString, useAsCStringLen, getLine, hGetLine, hGetContents, hGet, hGetSome, hGetNonBlocking, hPut, hPutStr
  , hPutNonBlocking, getContents, putStr, interact, readFile, writeFile, appendFile, putStrLn, hPutStrLn
  ) where

import Data.ByteString
  ( ByteString, empty, append, concat, intercalate, null, length, tail, init, reverse, copy, transpose, take, drop
  , takeEnd, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix, sort
  , breakSubstring, packCString, packCStringLen, useAsCString, useAsCStringLen, getLine, hGetLine, hGetContents, hGet
  , hGetSome, hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, getContents, putStr, interact, readFile, writeFile
  , appendFile, putStrLn, hPutStrLn
  )
import Data.ByteString.Internal.Bytes
import Data.ByteString.Internal.Type (packChars)
import Data.Maybe (fromMaybe)
import Prelude
  ( Bool, Char, Int, Integer, Maybe, not, (.)
  )
import Tenon.Packed.Element (toCode)
import Tenon.Packed.Strict qualified as Packed

singleton :: Char -> ByteString
singleton = Packed.singleton

pack :: [Char] -> ByteString
pack = packChars

unpack :: ByteString -> [Char]
unpack = Packed.unpack

cons :: Char -> ByteString -> ByteString
cons = Packed.cons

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

indexMaybe :: ByteString -> Int -> Maybe Char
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

foldl1, foldl1', foldr1, foldr1' :: (Char -> Char -> Char) -> ByteString -> Char
foldl1 = Packed.foldl1
foldl1' = Packed.foldl1'
foldr1 = Packed.foldr1
foldr1' = Packed.foldr1'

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

unfoldr :: (a -> Maybe (Char, a)) -> a -> ByteString
unfoldr = Packed.unfoldr

unfoldrN :: Int -> (a -> Maybe (Char, a)) -> a -> (ByteString, Maybe a)
unfoldrN = Packed.unfoldrN

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (Char -> Bool) -> ByteString -> ByteString
filter = Packed.filter
takeWhile = Packed.takeWhile
dropWhile = Packed.dropWhile
takeWhileEnd = Packed.takeWhileEnd
dropWhileEnd = Packed.dropWhileEnd

span, break, spanEnd, breakEnd, partition :: (Char -> Bool) -> ByteString -> (ByteString, ByteString)
span = Packed.span
break = Packed.break
spanEnd = Packed.spanEnd
breakEnd = Packed.breakEnd
partition = Packed.partition

groupBy :: (Char -> Char -> Bool) -> ByteString -> [ByteString]
groupBy = Packed.groupBy

elem :: Char -> ByteString -> Bool
elem = Packed.elem

find :: (Char -> Bool) -> ByteString -> Maybe Char
find = Packed.find

findIndex, findIndexEnd :: (Char -> Bool) -> ByteString -> Maybe Int
findIndex = Packed.findIndex
findIndexEnd = Packed.findIndexEnd

findIndices :: (Char -> Bool) -> ByteString -> [Int]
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

strip :: ByteString -> ByteString
strip = Packed.strip

index :: ByteString -> Int -> Char
index string position = fromMaybe (badIndex string position) (indexMaybe string position)

(!?) :: ByteString -> Int -> Maybe Char
(!?) = indexMaybe

replicate :: Int -> Char -> ByteString
replicate count = Packed.times count . singleton

-- | An empty string has no pieces.
split :: Char -> ByteString -> [ByteString]
split separator string = if null string then [] else Packed.splitByte (toCode separator) string

splitWith :: (Char -> Bool) -> ByteString -> [ByteString]
splitWith separates string = if null string then [] else Packed.splitWith separates string

notElem :: Char -> ByteString -> Bool
notElem element = not . elem element

elemIndex, elemIndexEnd :: Char -> ByteString -> Maybe Int
elemIndex = firstIndexOf . toCode
elemIndexEnd = lastIndexOf . toCode

elemIndices :: Char -> ByteString -> [Int]
elemIndices = indicesOf . toCode

count :: Char -> ByteString -> Int
count = occurrencesOf . toCode

dropSpace :: ByteString -> ByteString
dropSpace = Packed.stripStart

-- | A decimal number after an optional sign, and the rest. One too large for an 'Int' wraps around.
readInt :: ByteString -> Maybe (Int, ByteString)
readInt = parseInt

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger = parseInteger
