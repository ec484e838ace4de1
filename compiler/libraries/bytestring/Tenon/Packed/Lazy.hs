{-# LANGUAGE AllowAmbiguousTypes, FunctionalDependencies #-}

-- | The operations of the lazy @ByteString@, its @Char8@ view and lazy @Text@: lazy lists of strict chunks, none of
-- them empty. Each does what its namesake for lists does, and looks at no chunk that it does not need.
module Tenon.Packed.Lazy where

import Control.Monad (foldM_)
import Data.Bifunctor (bimap, first)
import Data.Int (Int64)
import Data.List qualified as List
import Data.Maybe (isJust, listToMaybe)
import GHC.Base (build)
import Prelude hiding
  ( all, any, break, concat, concatMap, cycle, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init
  , iterate, last, length, lines, map, maximum, minimum, null, repeat, reverse, scanl, scanl1, scanr, scanr1, span
  , splitAt, tail, take, takeWhile, unlines, unwords, unzip, words, zip, zipWith
  )
import Tenon.Packed.Element
import Tenon.Packed.Slice qualified as Slice
import Tenon.Packed.Strict qualified as S

class Packed c => Chunked l c | l -> c where
  empty :: l
  link :: c -> l -> l
  view :: l -> View c l

data View c l = End | Next !c l

failOn :: forall l c a. Chunked l c => String -> a
failOn function = failEmpty @c ("Lazy." ++ function)

-- | The size of a chunk that is read from a file, and the most elements in one that is made piece by piece.
largeChunk, smallChunk :: Int
largeChunk = 32752
smallChunk = 4080

-- * Chunks

-- | Like 'link', but drops an empty chunk.
chunk :: Chunked l c => c -> l -> l
chunk piece rest = if S.null piece then rest else link piece rest
{-# INLINE chunk #-}

foldrChunks :: Chunked l c => (c -> a -> a) -> a -> l -> a
foldrChunks step end = go
  where
    go string = case view string of
      End -> end
      Next piece rest -> step piece (go rest)
{-# INLINE foldrChunks #-}

-- | Strict in the accumulator.
foldlChunks :: Chunked l c => (a -> c -> a) -> a -> l -> a
foldlChunks step = go
  where
    go !total string = case view string of
      End -> total
      Next piece rest -> go (step total piece) rest
{-# INLINE foldlChunks #-}

mapChunks :: Chunked l c => (c -> c) -> l -> l
mapChunks f = foldrChunks (chunk . f) empty
{-# INLINE mapChunks #-}

toChunks :: Chunked l c => l -> [c]
toChunks = foldrChunks (:) []

fromChunks :: Chunked l c => [c] -> l
fromChunks = List.foldr chunk empty

fromStrict :: Chunked l c => c -> l
fromStrict piece = chunk piece empty

-- | Measures first: chunks are few, and the result is often the program's largest object.
toStrict :: forall l c. Chunked l c => l -> c
toStrict string = case toChunks string of
  [] -> S.empty
  [only] -> only
  chunks -> fromSlice $ Slice.create (pinning @c) (sum (List.map byteSize chunks)) $ \buffer ->
    foldM_ (\offset piece -> offset + byteSize piece <$ Slice.copySlice buffer offset (toSlice piece)) 0 chunks

-- | Drops the bytes that two strings start with alike, as far as whole chunks agree.
align :: Chunked l c => l -> l -> (l, l)
align a b = case (view a, view b) of
  (Next x afterX, Next y afterY)
    | common <- min (byteSize x) (byteSize y), toSlice (before common x) == toSlice (before common y) ->
        align (chunk (after common x) afterX) (chunk (after common y) afterY)
  _ -> (a, b)

compareChunks :: Chunked l c => l -> l -> Ordering
compareChunks a b = case bimap view view (align a b) of
  (End, End) -> EQ
  (End, _) -> LT
  (_, End) -> GT
  (Next x _, Next y _) -> compare (toSlice x) (toSlice y)

-- * Making strings

singleton :: (Chunked l c, Element e) => e -> l
singleton element = cons element empty

pack :: (Chunked l c, Element e) => [e] -> l
pack = unfoldr List.uncons

-- | The chunks start small and double, so that little is evaluated ahead of need.
unfoldr :: (Chunked l c, Element e) => (a -> Maybe (e, a)) -> a -> l
unfoldr step = go 32
  where
    go count seed = case S.unfoldrN count step seed of
      (piece, later) -> chunk piece (maybe empty (go (min smallChunk (2 * count))) later)
{-# INLINE unfoldr #-}

iterate :: (Chunked l c, Element e) => (e -> e) -> e -> l
iterate step = unfoldr (\element -> let !following = step element in Just (element, following))

repeat :: (Chunked l c, Element e) => e -> l
repeat = cycle . fromStrict . S.times smallChunk . S.singleton

cycle :: forall l c. Chunked l c => l -> l
cycle string = if null string then failOn @l "cycle" else let loop = append string loop in loop

-- | So many copies of a string.
times :: Chunked l c => Int64 -> l -> l
times count string
  | count <= 0 || null string = empty
  | Next piece rest <- view string, null rest, batch <- smallChunk `quot` byteSize piece, batch > 1 =
      let (whole, part) = count `quotRem` fromIntegral batch
       in chunk (S.times (fromIntegral part) piece) (fromChunks (List.genericReplicate whole (S.times batch piece)))
  | otherwise = concat (List.genericReplicate count string)

-- | The primed form evaluates the string, and joins small chunks.
cons, cons' :: (Chunked l c, Element e) => e -> l -> l
cons element = link (S.singleton element)
cons' element string = case view string of
  Next piece rest | byteSize piece < 16 -> link (S.cons element piece) rest
  _ -> cons element string

snoc :: (Chunked l c, Element e) => l -> e -> l
snoc string = append string . singleton

append :: Chunked l c => l -> l -> l
append front back = foldrChunks link back front

concat, unlines, unwords :: Chunked l c => [l] -> l
concat = List.foldr append empty
unlines = List.foldr (append . (`append` newline)) empty
  where
    newline = singleton '\n'
unwords = intercalate (singleton ' ')

intercalate :: Chunked l c => l -> [l] -> l
intercalate separator = concat . List.intersperse separator

copy :: Chunked l c => l -> l
copy = mapChunks S.copy

-- * Single elements

null :: Chunked l c => l -> Bool
null string = case view string of { End -> True; Next _ _ -> False }

length :: Chunked l c => l -> Int64
length = foldlChunks (\total piece -> total + fromIntegral (countElements piece)) 0

compareLength :: Chunked l c => l -> Int64 -> Ordering
compareLength string count = case view string of
  Next piece rest | count >= 0 -> compareLength rest (count - fromIntegral (countElements piece))
  _ -> compare 0 count

uncons :: (Chunked l c, Element e) => l -> Maybe (e, l)
uncons string = case view string of
  End -> Nothing
  Next piece rest | Step element offset <- next piece 0 ->
    if offset == byteSize piece
      then Just (element, rest)
      else let !others = link (after offset piece) rest in Just (element, others)
{-# INLINE uncons #-}

unsnoc :: (Chunked l c, Element e) => l -> Maybe (l, e)
unsnoc string = if null string then Nothing else Just (init string, last string)

head, last :: forall l c e. (Chunked l c, Element e) => l -> e
head = maybe (failOn @l "head") fst . uncons
last string = if null string then failOn @l "last" else S.last (List.last (toChunks string))

tail, init :: forall l c. Chunked l c => l -> l
tail string = maybe (failOn @l "tail") snd (uncons string :: Maybe (Char, l))
init string = case view string of
  End -> failOn @l "init"
  Next piece rest -> if null rest then fromStrict (S.init piece) else link piece (init rest)

indexMaybe :: (Chunked l c, Element e) => l -> Int64 -> Maybe e
indexMaybe string index = if index < 0 then Nothing else fst <$> uncons (drop index string)

-- * Folds

unpack :: (Chunked l c, Element e) => l -> [e]
unpack string = build (\step end -> foldr step end string)
{-# INLINE [1] unpack #-}

foldr, foldr' :: (Chunked l c, Element e) => (e -> a -> a) -> a -> l -> a
foldr step end = foldrChunks (\piece rest -> S.foldr step rest piece) end
foldr' step end = foldrChunks (\piece rest -> S.foldr' step rest piece) end
{-# INLINE foldr #-}

foldl, foldl' :: (Chunked l c, Element e) => (a -> e -> a) -> a -> l -> a
foldl step start = List.foldl (S.foldl step) start . toChunks
foldl' step start = foldlChunks (S.foldl' step) start
{-# INLINE foldl' #-}

foldl1, foldl1', foldr1 :: forall l c e. (Chunked l c, Element e) => (e -> e -> e) -> l -> e
foldl1 step = maybe (failOn @l "foldl1") (uncurry (foldl step)) . uncons
foldl1' step = maybe (failOn @l "foldl1'") (uncurry (foldl' step)) . uncons
foldr1 step string = if null string then failOn @l "foldr1" else List.foldr1 step (unpack string)

maximum, minimum :: forall l c e. (Chunked l c, Element e, Ord e) => l -> e
maximum string = if null string then failOn @l "maximum" else foldl1' max string
minimum string = if null string then failOn @l "minimum" else foldl1' min string

any, all :: (Chunked l c, Element e) => (e -> Bool) -> l -> Bool
any wanted = foldrChunks ((||) . S.any wanted) False
all wanted = not . any (not . wanted)
{-# INLINE any #-}

-- * Transformations

map :: (Chunked l c, Element e) => (e -> e) -> l -> l
map f = mapChunks (S.map f)
{-# INLINE map #-}

filter :: (Chunked l c, Element e) => (e -> Bool) -> l -> l
filter keep = mapChunks (S.filter keep)
{-# INLINE filter #-}

partition :: (Chunked l c, Element e) => (e -> Bool) -> l -> (l, l)
partition keep string = (filter keep string, filter (not . keep) string)

concatMap :: (Chunked l c, Element e) => (e -> l) -> l -> l
concatMap f = foldr (append . f) empty

intersperse :: (Chunked l c, Element e) => e -> l -> l
intersperse separator =
  fromChunks . List.intersperse (S.singleton separator) . List.map (S.intersperse separator) . toChunks

reverse :: Chunked l c => l -> l
reverse = foldlChunks (\rest piece -> link (S.reverse piece) rest) empty

transpose :: Chunked l c => [l] -> [l]
transpose strings = List.map pack (List.transpose (List.map unpack strings) :: [String])

mapAccumL, mapAccumR :: (Chunked l c, Element e) => (a -> e -> (a, e)) -> a -> l -> (a, l)
mapAccumL step start = fmap fromChunks . List.mapAccumL (S.mapAccumL step) start . toChunks
mapAccumR step start = fmap fromChunks . List.mapAccumR (S.mapAccumR step) start . toChunks

scanl, scanr :: (Chunked l c, Element e) => (e -> e -> e) -> e -> l -> l
scanl step start = cons start . snd . mapAccumL (\total element -> let !new = step total element in (new, new)) start
scanr step end = reverse . scanl (flip step) end . reverse

scanl1, scanr1 :: (Chunked l c, Element e) => (e -> e -> e) -> l -> l
scanl1 step = maybe empty (uncurry (scanl step)) . uncons
scanr1 step = reverse . scanl1 (flip step) . reverse

-- * Parts

take, drop, takeEnd, dropEnd :: Chunked l c => Int64 -> l -> l
take count = fst . splitAt count
drop count string
  | count > 0, Next piece rest <- view string = case skipElements (fromIntegral count) piece of
      offset
        | offset < byteSize piece -> link (after offset piece) rest
        | otherwise -> drop (count - fromIntegral (countElements piece)) rest
  | otherwise = string
takeEnd count = reverse . take count . reverse
dropEnd count string = go string (drop count string)
  where
    go behind ahead = case view ahead of
      End -> empty
      Next piece rest -> case splitAt (fromIntegral (countElements piece)) behind of
        (front, back) -> append front (go back rest)

splitAt :: Chunked l c => Int64 -> l -> (l, l)
splitAt count string
  | count > 0, Next piece rest <- view string = case skipElements (fromIntegral count) piece of
      offset
        | offset < byteSize piece -> cut offset piece rest
        | otherwise -> prefixed piece (splitAt (count - fromIntegral (countElements piece)) rest)
  | otherwise = (empty, string)

-- | Splits at an offset before the end of the first chunk.
cut :: Chunked l c => Int -> c -> l -> (l, l)
cut offset piece rest =
  let { !front = fromStrict (before offset piece); !back = link (after offset piece) rest } in (front, back)
{-# INLINE cut #-}

prefixed :: Chunked l c => c -> (l, l) -> (l, l)
prefixed piece ~(front, back) = (link piece front, back)

-- | Splits at the offset that a function picks in a chunk, given what follows it; the chunk's size means none.
splitWhere :: Chunked l c => (c -> l -> Int) -> l -> (l, l)
splitWhere pick = go
  where
    go string = case view string of
      End -> (empty, empty)
      Next piece rest -> case pick piece rest of
        offset -> if offset < byteSize piece then cut offset piece rest else prefixed piece (go rest)
{-# INLINE splitWhere #-}

span, break :: (Chunked l c, Element e) => (e -> Bool) -> l -> (l, l)
span passes = splitWhere (\piece _ -> S.prefixEnd passes piece 0)
break stops = span (not . stops)
{-# INLINE span #-}
{-# INLINE break #-}

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Chunked l c, Element e) => (e -> Bool) -> l -> l
takeWhile passes = fst . span passes
dropWhile passes = go
  where
    go string = case view string of
      End -> empty
      Next piece rest -> case S.dropWhile passes piece of kept -> if S.null kept then go rest else link kept rest
takeWhileEnd passes = reverse . takeWhile passes . reverse
dropWhileEnd passes = foldrChunks trim empty
  where
    trim piece rest = case S.spanEnd passes piece of
      (kept, doubtful) -> chunk kept (if null rest then empty else chunk doubtful rest)
dropAround passes = dropWhileEnd passes . dropWhile passes
{-# INLINE dropWhile #-}

group :: Chunked l c => l -> [l]
group = groupBy ((==) :: Char -> Char -> Bool)

groupBy :: (Chunked l c, Element e) => (e -> e -> Bool) -> l -> [l]
groupBy belongs = List.unfoldr (fmap (\(start, rest) -> first (cons' start) (span (belongs start) rest)) . uncons)

inits, tails :: Chunked l c => l -> [l]
inits string =
  empty : foldrChunks (\piece later -> List.map fromStrict (List.tail (S.inits piece)) ++ List.map (link piece) later)
    [] string
tails string = string : if null string then [] else tails (tail string)

-- | The pieces that a function splits off, each before a separator that another drops.
pieces :: Chunked l c => (l -> (l, l)) -> (l -> l) -> l -> [l]
pieces split skip = go
  where
    go string = case split string of (piece, rest) -> piece : if null rest then [] else go (skip rest)
{-# INLINE pieces #-}

splitWith :: (Chunked l c, Element e) => (e -> Bool) -> l -> [l]
splitWith separates = pieces (break separates) tail

splitByte :: Chunked l c => Int -> l -> [l]
splitByte byte = pieces (breakByte byte) tail

splitOn :: Chunked l c => l -> l -> [l]
splitOn separator = pieces (breakStrict (toStrict separator)) (drop (length separator))

breakByte :: Chunked l c => Int -> l -> (l, l)
breakByte byte = splitWhere (\piece _ -> S.search (Slice.findByte byte) piece 0)
{-# INLINE breakByte #-}

lines, words :: forall l c. Chunked l c => l -> [l]
lines string
  | null string = []
  | (line, rest) <- breakByte 10 string = line : lines (drop 1 rest)
words string = case dropWhile (S.isBlank @c) string of
  start
    | null start -> []
    | (word, rest) <- splitWhere (\piece _ -> S.skipWord piece 0) start -> word : words rest

strip, stripStart, stripEnd :: forall l c. Chunked l c => l -> l
strip = stripEnd . stripStart
stripStart = dropWhile (S.isBlank @c)
stripEnd = dropWhileEnd (S.isBlank @c)

-- * Searching

isPrefixOf, isSuffixOf, isInfixOf :: Chunked l c => l -> l -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part = isJust . stripSuffix part
isInfixOf part whole = null part || not (null (snd (breakOn part whole)))

stripPrefix, stripSuffix :: Chunked l c => l -> l -> Maybe l
stripPrefix part whole = case align part whole of (left, rest) -> if null left then Just rest else Nothing
stripSuffix part whole = case splitAt (length whole - length part) whole of
  (front, back) -> if compareChunks back part == EQ then Just front else Nothing

-- | Splits before the first occurrence of a string that is not empty.
breakOn :: Chunked l c => l -> l -> (l, l)
breakOn = breakStrict . toStrict

breakStrict :: Chunked l c => c -> l -> (l, l)
breakStrict needle = splitWhere pick
  where
    offsetIn piece = S.search (Slice.findSlice (toSlice needle)) piece 0
    -- An occurrence may also start near the end of a chunk, and go on in those that follow.
    pick piece rest
      | inside < byteSize piece = inside
      | otherwise =
          seam + offsetIn (S.join (after seam piece) (toStrict (take (fromIntegral (byteSize needle - 1)) rest)))
      where
        inside = offsetIn piece
        seam = max 0 (byteSize piece - byteSize needle)

elem :: (Chunked l c, Element e) => e -> l -> Bool
elem element = List.any (S.elem element) . toChunks

find :: (Chunked l c, Element e) => (e -> Bool) -> l -> Maybe e
find wanted = fmap fst . uncons . dropWhile (not . wanted)

findIndex, findIndexEnd :: (Chunked l c, Element e) => (e -> Bool) -> l -> Maybe Int64
findIndex wanted = listToMaybe . findIndices wanted
findIndexEnd wanted = List.foldl' (const Just) Nothing . findIndices wanted

findIndices :: (Chunked l c, Element e) => (e -> Bool) -> l -> [Int64]
findIndices = indicesBy . S.findIndices

-- | The indices that a function finds in each chunk, counted from the start of the string.
indicesBy :: Chunked l c => (c -> [Int]) -> l -> [Int64]
indicesBy indices string = foldrChunks step (const []) string 0
  where
    step piece continue !start =
      List.map (fromIntegral . (start +)) (indices piece) ++ continue (start + countElements piece)

zip :: (Chunked l c, Element e) => l -> l -> [(e, e)]
zip = zipWith (,)

zipWith :: (Chunked l c, Element e) => (e -> e -> a) -> l -> l -> [a]
zipWith combine a b = List.zipWith combine (unpack a) (unpack b)

unzip :: (Chunked l c, Element e) => [(e, e)] -> (l, l)
unzip = bimap pack pack . List.unzip
