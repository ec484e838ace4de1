-- | Lazy strings of bytes: lazy lists of strict chunks.
module Data.ByteString.Lazy
  ( ByteString, empty, append, concat, intercalate, null, length, tail, init, reverse, copy, transpose, take, drop
  , takeEnd, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, stripPrefix, stripSuffix, cycle
  , fromStrict, toStrict, fromChunks, toChunks, foldrChunks, foldlChunks, singleton, repeat, pack, unpack, cons, cons'
  , snoc, uncons, unsnoc, head, last, maximum, minimum, indexMaybe, map, intersperse, concatMap, foldl, foldl', foldr
  , foldr', foldl1, foldl1', foldr1, any, all, scanl, scanr, scanl1, scanr1, mapAccumL, mapAccumR, iterate, unfoldr
  , filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, span, break, partition, groupBy, elem, find, findIndex
  , findIndexEnd, findIndices, zip, zipWith, unzip, index, (!?), replicate, split, splitWith, notElem, elemIndex
  , elemIndexEnd, elemIndices, count, compareLength, hGetContents, hGet, hGetNonBlocking, hPut, hPutStr
  , hPutNonBlocking, putStrLn, hPutStrLn, getContents, putStr, interact, readFile, writeFile, appendFile
  , LazyByteString
  ) where

import Data.ByteString qualified as Strict
import Data.ByteString.Internal.Bytes (indicesOf, occurrencesOf)
import Data.ByteString.Lazy.Internal (ByteString, LazyByteString, badIndex)
import Data.Int (Int64)
import Data.List qualified as List
import Data.Maybe (fromMaybe, listToMaybe)
import Data.Word (Word8)
import Prelude
  ( Bool, FilePath, IO, Int, Maybe, Ordering, fromIntegral, mapM_, not, (+), (.), (<$), (<$>), (>>=)
  )
import System.IO (Handle, IOMode (..), openBinaryFile, stdin, stdout, withBinaryFile)
import Tenon.Packed.Element (toCode)
import Tenon.Packed.IO qualified as Handle
import Tenon.Packed.Lazy qualified as Packed

empty :: ByteString
empty = Packed.empty

append :: ByteString -> ByteString -> ByteString
append = Packed.append

concat :: [ByteString] -> ByteString
concat = Packed.concat

intercalate :: ByteString -> [ByteString] -> ByteString
intercalate = Packed.intercalate

null :: ByteString -> Bool
null = Packed.null

length :: ByteString -> Int64
length = Packed.length

tail, init, reverse, copy :: ByteString -> ByteString
tail = Packed.tail
init = Packed.init
reverse = Packed.reverse
copy = Packed.copy

transpose :: [ByteString] -> [ByteString]
transpose = Packed.transpose

take, drop, takeEnd, dropEnd :: Int64 -> ByteString -> ByteString
take = Packed.take
drop = Packed.drop
takeEnd = Packed.takeEnd
dropEnd = Packed.dropEnd

splitAt :: Int64 -> ByteString -> (ByteString, ByteString)
splitAt = Packed.splitAt

group, inits, tails :: ByteString -> [ByteString]
group = Packed.group
inits = Packed.inits
tails = Packed.tails

isPrefixOf, isSuffixOf :: ByteString -> ByteString -> Bool
isPrefixOf = Packed.isPrefixOf
isSuffixOf = Packed.isSuffixOf

stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix = Packed.stripPrefix
stripSuffix = Packed.stripSuffix

cycle :: ByteString -> ByteString
cycle = Packed.cycle

fromStrict :: Strict.ByteString -> ByteString
fromStrict = Packed.fromStrict

toStrict :: ByteString -> Strict.ByteString
toStrict = Packed.toStrict

fromChunks :: [Strict.ByteString] -> ByteString
fromChunks = Packed.fromChunks

toChunks :: ByteString -> [Strict.ByteString]
toChunks = Packed.toChunks

foldrChunks :: (Strict.ByteString -> a -> a) -> a -> ByteString -> a
foldrChunks = Packed.foldrChunks

foldlChunks :: (a -> Strict.ByteString -> a) -> a -> ByteString -> a
foldlChunks = Packed.foldlChunks

singleton, repeat :: Word8 -> ByteString
singleton = Packed.singleton
repeat = Packed.repeat

pack :: [Word8] -> ByteString
pack = Packed.pack

unpack :: ByteString -> [Word8]
unpack = Packed.unpack

cons, cons' :: Word8 -> ByteString -> ByteString
cons = Packed.cons
cons' = Packed.cons'

snoc :: ByteString -> Word8 -> ByteString
snoc = Packed.snoc

uncons :: ByteString -> Maybe (Word8, ByteString)
uncons = Packed.uncons

unsnoc :: ByteString -> Maybe (ByteString, Word8)
unsnoc = Packed.unsnoc

head, last, maximum, minimum :: ByteString -> Word8
head = Packed.head
last = Packed.last
maximum = Packed.maximum
minimum = Packed.minimum

indexMaybe :: ByteString -> Int64 -> Maybe Word8
indexMaybe = Packed.indexMaybe

map :: (Word8 -> Word8) -> ByteString -> ByteString
map = Packed.map

intersperse :: Word8 -> ByteString -> ByteString
intersperse = Packed.intersperse

concatMap :: (Word8 -> ByteString) -> ByteString -> ByteString
concatMap = Packed.concatMap

foldl, foldl' :: (a -> Word8 -> a) -> a -> ByteString -> a
foldl = Packed.foldl
foldl' = Packed.foldl'

foldr, foldr' :: (Word8 -> a -> a) -> a -> ByteString -> a
foldr = Packed.foldr
foldr' = Packed.foldr'

foldl1, foldl1', foldr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 = Packed.foldl1
foldl1' = Packed.foldl1'
foldr1 = Packed.foldr1

any, all :: (Word8 -> Bool) -> ByteString -> Bool
any = Packed.any
all = Packed.all

scanl, scanr :: (Word8 -> Word8 -> Word8) -> Word8 -> ByteString -> ByteString
scanl = Packed.scanl
scanr = Packed.scanr

scanl1, scanr1 :: (Word8 -> Word8 -> Word8) -> ByteString -> ByteString
scanl1 = Packed.scanl1
scanr1 = Packed.scanr1

mapAccumL, mapAccumR :: (a -> Word8 -> (a, Word8)) -> a -> ByteString -> (a, ByteString)
mapAccumL = Packed.mapAccumL
mapAccumR = Packed.mapAccumR

iterate :: (Word8 -> Word8) -> Word8 -> ByteString
iterate = Packed.iterate

unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
unfoldr = Packed.unfoldr

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (Word8 -> Bool) -> ByteString -> ByteString
filter = Packed.filter
takeWhile = Packed.takeWhile
dropWhile = Packed.dropWhile
takeWhileEnd = Packed.takeWhileEnd
dropWhileEnd = Packed.dropWhileEnd

span, break, partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
span = Packed.span
break = Packed.break
partition = Packed.partition

groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
groupBy = Packed.groupBy

elem :: Word8 -> ByteString -> Bool
elem = Packed.elem

find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
find = Packed.find

findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int64
findIndex = Packed.findIndex
findIndexEnd = Packed.findIndexEnd

findIndices :: (Word8 -> Bool) -> ByteString -> [Int64]
findIndices = Packed.findIndices

zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = Packed.zip

zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
zipWith = Packed.zipWith

unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip = Packed.unzip

index :: ByteString -> Int64 -> Word8
index string position = fromMaybe (badIndex position) (indexMaybe string position)

(!?) :: ByteString -> Int64 -> Maybe Word8
(!?) = indexMaybe

replicate :: Int64 -> Word8 -> ByteString
replicate copies = Packed.times copies . singleton

-- | An empty string has no pieces.
split :: Word8 -> ByteString -> [ByteString]
split separator string = if null string then [] else Packed.splitByte (toCode separator) string

splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
splitWith separates string = if null string then [] else Packed.splitWith separates string

notElem :: Word8 -> ByteString -> Bool
notElem element = not . elem element

elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int64
elemIndex element = listToMaybe . elemIndices element
elemIndexEnd element = listToMaybe . List.reverse . elemIndices element

elemIndices :: Word8 -> ByteString -> [Int64]
elemIndices = Packed.indicesBy . indicesOf . toCode

count :: Word8 -> ByteString -> Int64
count element = Packed.foldlChunks (\total piece -> total + fromIntegral (occurrencesOf (toCode element) piece)) 0

compareLength :: ByteString -> Int64 -> Ordering
compareLength = Packed.compareLength

-- | Reads a chunk at a time, as they are demanded, and closes the handle at the end.
hGetContents :: Handle -> IO ByteString
hGetContents = Handle.getChunks

hGet, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet handle size = fromStrict <$> Strict.hGet handle size
hGetNonBlocking handle size = fromStrict <$> Strict.hGetNonBlocking handle size

hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut handle = mapM_ (Strict.hPut handle) . toChunks
hPutStr = hPut

-- | Gives what was not written, which is nothing: the handle buffers what it cannot send at once.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle string = empty <$ mapM_ (Strict.hPutNonBlocking handle) (toChunks string)

putStrLn :: ByteString -> IO ()
putStrLn = hPutStrLn stdout

hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn handle string = hPut handle (snoc string 10)

getContents :: IO ByteString
getContents = hGetContents stdin

putStr :: ByteString -> IO ()
putStr = hPut stdout

interact :: (ByteString -> ByteString) -> IO ()
interact respond = getContents >>= putStr . respond

readFile :: FilePath -> IO ByteString
readFile path = openBinaryFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> ByteString -> IO ()
writeFile path string = withBinaryFile path WriteMode (`hPut` string)
appendFile path string = withBinaryFile path AppendMode (`hPut` string)
