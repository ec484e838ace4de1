-- | Strict strings of bytes. Taking a part shares memory with the whole.
module Data.ByteString
  ( ByteString, empty, append, concat, intercalate, null, length, tail, init, reverse, copy, transpose, take, drop
  , takeEnd, dropEnd, splitAt, group, inits, tails, isPrefixOf, isSuffixOf, isInfixOf, stripPrefix, stripSuffix
  , singleton, pack, unpack, cons, snoc, uncons, unsnoc, head, last, maximum, minimum, indexMaybe, map, intersperse
  , concatMap, foldl, foldl', foldr, foldr', foldl1, foldl1', foldr1, foldr1', any, all, scanl, scanr, scanl1, scanr1
  , mapAccumL, mapAccumR, unfoldr, unfoldrN, filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, span, break
  , spanEnd, breakEnd, partition, groupBy, elem, find, findIndex, findIndexEnd, findIndices, zip, zipWith, unzip
  , index, (!?), replicate, split, splitWith, notElem, elemIndex, elemIndexEnd, elemIndices, count, sort
  , breakSubstring, packCString, packCStringLen, useAsCString, useAsCStringLen, getLine, hGetLine, hGetContents, hGet
  , hGetSome, hGetNonBlocking, hPut, hPutStr, hPutNonBlocking, getContents, putStr, interact, readFile, writeFile
  , appendFile, putStrLn, hPutStrLn, StrictByteString
  ) where

import Data.ByteString.Internal
import Data.ByteString.Internal.Bytes
import Data.Maybe (fromMaybe)
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import GHC.IO.Handle.Bytes
import Prelude
  ( Bool, FilePath, IO, Int, Maybe, fromIntegral, fst, not, (.), (<$>), (>>=)
  )
import System.IO (Handle, IOMode (..), openBinaryFile, stdin, stdout, withBinaryFile)
import Tenon.Packed.Element (countElements, toCode)
import Tenon.Packed.IO qualified as Handle
import Tenon.Packed.Strict qualified as Packed

empty :: ByteString
empty = Packed.empty

append :: ByteString -> ByteString -> ByteString
append = Packed.join

concat :: [ByteString] -> ByteString
concat = Packed.concat

intercalate :: ByteString -> [ByteString] -> ByteString
intercalate = Packed.intercalate

null :: ByteString -> Bool
null = Packed.null

length :: ByteString -> Int
length = countElements

tail, init, reverse, copy :: ByteString -> ByteString
tail = Packed.tail
init = Packed.init
reverse = Packed.reverse
copy = Packed.copy

transpose :: [ByteString] -> [ByteString]
transpose = Packed.transpose

take, drop, takeEnd, dropEnd :: Int -> ByteString -> ByteString
take = Packed.take
drop = Packed.drop
takeEnd = Packed.takeEnd
dropEnd = Packed.dropEnd

splitAt :: Int -> ByteString -> (ByteString, ByteString)
splitAt = Packed.splitAt

group, inits, tails :: ByteString -> [ByteString]
group = Packed.group
inits = Packed.inits
tails = Packed.tails

isPrefixOf, isSuffixOf, isInfixOf :: ByteString -> ByteString -> Bool
isPrefixOf = Packed.isPrefixOf
isSuffixOf = Packed.isSuffixOf
isInfixOf = Packed.isInfixOf

stripPrefix, stripSuffix :: ByteString -> ByteString -> Maybe ByteString
stripPrefix = Packed.stripPrefix
stripSuffix = Packed.stripSuffix

singleton :: Word8 -> ByteString
singleton = Packed.singleton

pack :: [Word8] -> ByteString
pack = Packed.pack

unpack :: ByteString -> [Word8]
unpack = Packed.unpack

cons :: Word8 -> ByteString -> ByteString
cons = Packed.cons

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

indexMaybe :: ByteString -> Int -> Maybe Word8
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

foldl1, foldl1', foldr1, foldr1' :: (Word8 -> Word8 -> Word8) -> ByteString -> Word8
foldl1 = Packed.foldl1
foldl1' = Packed.foldl1'
foldr1 = Packed.foldr1
foldr1' = Packed.foldr1'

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

unfoldr :: (a -> Maybe (Word8, a)) -> a -> ByteString
unfoldr = Packed.unfoldr

unfoldrN :: Int -> (a -> Maybe (Word8, a)) -> a -> (ByteString, Maybe a)
unfoldrN = Packed.unfoldrN

filter, takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (Word8 -> Bool) -> ByteString -> ByteString
filter = Packed.filter
takeWhile = Packed.takeWhile
dropWhile = Packed.dropWhile
takeWhileEnd = Packed.takeWhileEnd
dropWhileEnd = Packed.dropWhileEnd

span, break, spanEnd, breakEnd, partition :: (Word8 -> Bool) -> ByteString -> (ByteString, ByteString)
span = Packed.span
break = Packed.break
spanEnd = Packed.spanEnd
breakEnd = Packed.breakEnd
partition = Packed.partition

groupBy :: (Word8 -> Word8 -> Bool) -> ByteString -> [ByteString]
groupBy = Packed.groupBy

elem :: Word8 -> ByteString -> Bool
elem = Packed.elem

find :: (Word8 -> Bool) -> ByteString -> Maybe Word8
find = Packed.find

findIndex, findIndexEnd :: (Word8 -> Bool) -> ByteString -> Maybe Int
findIndex = Packed.findIndex
findIndexEnd = Packed.findIndexEnd

findIndices :: (Word8 -> Bool) -> ByteString -> [Int]
findIndices = Packed.findIndices

zip :: ByteString -> ByteString -> [(Word8, Word8)]
zip = Packed.zip

zipWith :: (Word8 -> Word8 -> a) -> ByteString -> ByteString -> [a]
zipWith = Packed.zipWith

unzip :: [(Word8, Word8)] -> (ByteString, ByteString)
unzip = Packed.unzip

index :: ByteString -> Int -> Word8
index string position = fromMaybe (badIndex string position) (indexMaybe string position)

(!?) :: ByteString -> Int -> Maybe Word8
(!?) = indexMaybe

replicate :: Int -> Word8 -> ByteString
replicate count = Packed.times count . singleton

-- | An empty string has no pieces.
split :: Word8 -> ByteString -> [ByteString]
split separator string = if null string then [] else Packed.splitByte (toCode separator) string

splitWith :: (Word8 -> Bool) -> ByteString -> [ByteString]
splitWith separates string = if null string then [] else Packed.splitWith separates string

notElem :: Word8 -> ByteString -> Bool
notElem element = not . elem element

elemIndex, elemIndexEnd :: Word8 -> ByteString -> Maybe Int
elemIndex = firstIndexOf . toCode
elemIndexEnd = lastIndexOf . toCode

elemIndices :: Word8 -> ByteString -> [Int]
elemIndices = indicesOf . toCode

count :: Word8 -> ByteString -> Int
count = occurrencesOf . toCode

sort :: ByteString -> ByteString
sort = sortBytes

-- | Splits before the first occurrence of the first string in the second.
breakSubstring :: ByteString -> ByteString -> (ByteString, ByteString)
breakSubstring = Packed.breakOn

-- | Copies up to the terminator.
packCString :: CString -> IO ByteString
packCString text = c_strlen text >>= \size -> packCStringLen (text, fromIntegral size)

packCStringLen :: CStringLen -> IO ByteString
packCStringLen = copyFromAddress

-- | Lend a terminated copy.
useAsCString :: ByteString -> (CString -> IO a) -> IO a
useAsCString string use = useAsCStringLen string (use . fst)

useAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen string use = withAddress (Packed.snoc string '\0') (\text -> use (text, length string))

getLine :: IO ByteString
getLine = hGetLine stdin

-- | 'hGetContents' reads all the rest at once, and closes the handle.
hGetLine, hGetContents :: Handle -> IO ByteString
hGetLine = Handle.getLine "Data.ByteString.hGetLine"
hGetContents = Handle.getContents

-- | Read up to so many bytes: waiting for all of them, for the first, or not at all.
hGet, hGetSome, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet handle size = sizedRead "hGet" handle size (Handle.getUpTo handle size)
hGetSome handle size = sizedRead "hGetSome" handle size (createAndTrim size (\room -> hGetBufSome handle room size))
hGetNonBlocking handle size =
  sizedRead "hGetNonBlocking" handle size (createAndTrim size (\room -> hGetBufNonBlocking handle room size))

hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut = Handle.put
hPutStr = hPut

-- | Gives what was not written.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking handle string =
  (`drop` string) <$> withAddress string (\bytes -> hPutBufNonBlocking handle bytes (length string))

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

putStrLn :: ByteString -> IO ()
putStrLn = hPutStrLn stdout

hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn = Handle.putLine
