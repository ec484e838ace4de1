{-# LANGUAGE AllowAmbiguousTypes #-}

-- | The operations of the strict @ByteString@, its @Char8@ view and @Text@. Each does what its namesake for lists
-- does. Those that take a function are inlined, so that their loops see it.
module Tenon.Packed.Strict where

import Data.Bifunctor (bimap)
import Data.List qualified as List
import Data.Maybe (isJust)
import GHC.Base (build)
import GHC.Unicode (isSpace)
import Prelude hiding
  ( all, any, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1, head, init, last
  , length, lines, map, maximum, minimum, null, reverse, scanl, scanl1, scanr, scanr1, span, splitAt, tail, take
  , takeWhile, unlines, unwords, unzip, words, zip, zipWith
  )
import Tenon.Packed.Element
import Tenon.Packed.Slice (Sink, append, byteAt, copySlice, create, pushSlice, writeByte)
import Tenon.Packed.Slice qualified as Slice

-- * Making strings

empty :: Packed s => s
empty = fromSlice Slice.emptySlice

singleton :: forall s e. (Packed s, Element e) => e -> s
singleton element = cons element empty

pack :: forall s e. (Packed s, Element e) => [e] -> s
pack elements = produce 20 (go elements)
  where
    go [] sink = pure sink
    go (element : rest) sink = push @s sink element >>= go rest

cons :: forall s e. (Packed s, Element e) => e -> s -> s
cons !element string = extend string $ \buffer -> do
  width <- store @s element buffer 0
  width <$ copySlice buffer width (toSlice string)

snoc :: forall s e. (Packed s, Element e) => s -> e -> s
snoc string !element =
  extend string (\buffer -> copySlice buffer 0 (toSlice string) >> store @s element buffer (byteSize string))

-- | A string that is one element longer than another, from an action that gives that element's width.
extend :: forall s. Packed s => s -> (Slice.Buffer -> IO Int) -> s
extend string fill = fromSlice $ Slice.run $ do
  buffer <- Slice.allocate (pinning @s) (byteSize string + widest @s)
  width <- fill buffer
  Slice.freeze buffer (byteSize string + width)
{-# INLINE extend #-}

join :: forall s. Packed s => s -> s -> s
join a b = fromSlice (append (pinning @s) (toSlice a) (toSlice b))

-- | A string that shares no memory with a larger one.
copy :: forall s. Packed s => s -> s
copy = fromSlice . Slice.copy (pinning @s) . toSlice

concat :: Packed s => [s] -> s
concat [] = empty
concat [only] = only
concat (first : rest) = produce (2 * byteSize first + 16) (\sink -> pushSlice sink (toSlice first) >>= go rest)
  where
    go [] sink = pure sink
    go (string : others) sink = pushSlice sink (toSlice string) >>= go others

intercalate :: Packed s => s -> [s] -> s
intercalate separator = joinWith (`pushSlice` toSlice separator) pure

unlines, unwords :: forall s. Packed s => [s] -> s
unlines = joinWith newline newline
  where
    newline sink = push @s sink '\n'
unwords = joinWith (\sink -> push @s sink ' ') pure

-- | Takes what goes between the strings, and after the last.
joinWith :: Packed s => (Sink -> IO Sink) -> (Sink -> IO Sink) -> [s] -> s
joinWith _ _ [] = empty
joinWith separate terminate (first : others) = produce (2 * byteSize first + 16) (go first others)
  where
    go string rest sink = do
      later <- pushSlice sink (toSlice string)
      case rest of
        [] -> terminate later
        following : more -> separate later >>= go following more
{-# INLINE joinWith #-}

-- | So many copies of a string, each copying step doubling what there is.
times :: forall s. Packed s => Int -> s -> s
times count string
  | count <= 0 || null string = empty
  | count > maxBound `quot` byteSize string = errorWithoutStackTrace "replicate: size overflow"
  | otherwise =
      fromSlice (create (pinning @s) total
        (\buffer -> copySlice buffer 0 (toSlice string) >> double buffer (byteSize string)))
  where
    total = count * byteSize string
    double buffer done
      | done >= total = pure ()
      | otherwise = Slice.freeze buffer (min done (total - done)) >>= copySlice buffer done >> double buffer (2 * done)

unfoldr :: (Packed s, Element e) => (a -> Maybe (e, a)) -> a -> s
unfoldr step seed = fst (unfoldrN maxBound step seed)
{-# INLINE unfoldr #-}

-- | Stops after so many elements, and then gives the seed too.
unfoldrN :: forall s e a. (Packed s, Element e) => Int -> (a -> Maybe (e, a)) -> a -> (s, Maybe a)
unfoldrN limit step start = Slice.run (Slice.newSink guess >>= go 0 start)
  where
    guess = if limit > 0x10000000 then 32 else max 0 limit + widest @s
    go !count seed sink
      | count >= limit = conclude sink (Just seed)
      | otherwise = case step seed of
          Nothing -> conclude sink Nothing
          Just (element, later) -> push @s sink element >>= go (count + 1) later
    conclude sink seed = (\slice -> (fromSlice slice, seed)) <$> Slice.finish (pinning @s) sink
{-# INLINE unfoldrN #-}

-- * Single elements

null :: Packed s => s -> Bool
null string = byteSize string <= 0

compareLength :: Packed s => s -> Int -> Ordering
compareLength string count = if byteSize string `quot` 4 > count then GT else compare (countElements string) count

uncons :: (Packed s, Element e) => s -> Maybe (e, s)
uncons string
  | null string = Nothing
  | Step element offset <- next string 0, !rest <- after offset string = Just (element, rest)
{-# INLINE uncons #-}

unsnoc :: (Packed s, Element e) => s -> Maybe (s, e)
unsnoc string
  | null string = Nothing
  | Step element offset <- previous string (byteSize string), !rest <- before offset string = Just (rest, element)
{-# INLINE unsnoc #-}

head, last :: forall s e. (Packed s, Element e) => s -> e
head = maybe (failEmpty @s "head") fst . uncons
last = maybe (failEmpty @s "last") snd . unsnoc

tail, init :: forall s. Packed s => s -> s
tail = maybe (failEmpty @s "tail") snd . uncons @s @Char
init = maybe (failEmpty @s "init") fst . unsnoc @s @Char

indexMaybe :: (Packed s, Element e) => s -> Int -> Maybe e
indexMaybe string index
  | index >= 0, offset <- skipElements index string, offset < byteSize string, Step element _ <- next string offset =
      Just element
  | otherwise = Nothing
{-# INLINE indexMaybe #-}

-- * Folds

unpack :: (Packed s, Element e) => s -> [e]
unpack string = build (\link end -> foldr link end string)
{-# INLINE [1] unpack #-}

foldr, foldr' :: (Packed s, Element e) => (e -> a -> a) -> a -> s -> a
foldr step end !string = go 0
  where
    go offset
      | offset >= byteSize string = end
      | Step element later <- next string offset = step element (go later)
foldr' step end !string = go end (byteSize string)
  where
    go !total offset
      | offset <= 0 = total
      | Step element earlier <- previous string offset = go (step element total) earlier
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

foldl, foldl' :: (Packed s, Element e) => (a -> e -> a) -> a -> s -> a
foldl step start !string = go (byteSize string)
  where
    go offset
      | offset <= 0 = start
      | Step element earlier <- previous string offset = step (go earlier) element
foldl' step start !string = go start 0
  where
    go !total offset
      | offset >= byteSize string = total
      | Step element later <- next string offset = go (step total element) later
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldl1, foldl1', foldr1, foldr1' :: forall s e. (Packed s, Element e) => (e -> e -> e) -> s -> e
foldl1 step = maybe (failEmpty @s "foldl1") (uncurry (foldl step)) . uncons
foldl1' step = maybe (failEmpty @s "foldl1'") (uncurry (foldl' step)) . uncons
foldr1 step = maybe (failEmpty @s "foldr1") (\(rest, end) -> foldr step end rest) . unsnoc
foldr1' step = maybe (failEmpty @s "foldr1") (\(rest, end) -> foldr' step end rest) . unsnoc

maximum, minimum :: forall s e. (Packed s, Element e, Ord e) => s -> e
maximum string = if null string then failEmpty @s "maximum" else foldl' max (head string) string
minimum string = if null string then failEmpty @s "minimum" else foldl' min (head string) string

any, all :: (Packed s, Element e) => (e -> Bool) -> s -> Bool
any wanted = not . all (not . wanted)
all wanted string = prefixEnd wanted string 0 == byteSize string
{-# INLINE any #-}
{-# INLINE all #-}

-- * Transformations

-- | A string from what an action pushes for each element in turn.
transform :: (Packed s, Element e) => (Sink -> e -> IO Sink) -> s -> s
transform emit !string = produce (byteSize string) (go 0)
  where
    go offset sink
      | offset >= byteSize string = pure sink
      | Step element later <- next string offset = emit sink element >>= go later
{-# INLINE transform #-}

map :: forall s e. (Packed s, Element e) => (e -> e) -> s -> s
map f !string
  | isUtf8 @s = transform (\sink element -> push @s sink (f element)) string
  | otherwise = tabulate (byteSize string) (toCode . f . fromCode . byteAt (toSlice string))
{-# INLINE map #-}

-- | A string of so many bytes, from a function of their index.
tabulate :: forall s. Packed s => Int -> (Int -> Int) -> s
tabulate count byte = fromSlice (create (pinning @s) count (go 0))
  where
    go index buffer = if index < count then writeByte buffer index (byte index) >> go (index + 1) buffer else pure ()
{-# INLINE tabulate #-}

filter :: forall s e. (Packed s, Element e) => (e -> Bool) -> s -> s
filter keep = transform (\sink element -> if keep element then push @s sink element else pure sink)
{-# INLINE filter #-}

partition :: (Packed s, Element e) => (e -> Bool) -> s -> (s, s)
partition keep string = (filter keep string, filter (not . keep) string)

concatMap :: (Packed s, Element e) => (e -> s) -> s -> s
concatMap f = transform (\sink element -> pushSlice sink (toSlice (f element)))
{-# INLINE concatMap #-}

intersperse :: forall s e. (Packed s, Element e) => e -> s -> s
intersperse separator string
  | null string = string
  | otherwise =
      init (transform (\sink element -> push @s sink (element :: e) >>= \later -> push @s later separator) string)

reverse :: forall s. Packed s => s -> s
reverse !string
  | countElements string == total = tabulate total (\index -> byteAt (toSlice string) (total - 1 - index))
  | otherwise = fromSlice (create (pinning @s) total (go total))
  where
    total = byteSize string
    go offset buffer
      | offset <= 0 = pure ()
      | Step element earlier <- previous string offset =
          store @s (element :: Char) buffer (total - offset) >> go earlier buffer

transpose :: forall s. Packed s => [s] -> [s]
transpose = List.map (pack @s @Char) . List.transpose . List.map unpack

mapAccumL, mapAccumR :: forall s e a. (Packed s, Element e) => (a -> e -> (a, e)) -> a -> s -> (a, s)
mapAccumL step start !string = Slice.run (Slice.newSink (byteSize string + widest @s) >>= go start 0)
  where
    go !state offset sink
      | offset >= byteSize string = (\slice -> (state, fromSlice slice)) <$> Slice.finish (pinning @s) sink
      | Step element later <- next string offset, (changed, result) <- step state element =
          push @s sink result >>= go changed later
mapAccumR step start = fmap reverse . mapAccumL step start . reverse
{-# INLINE mapAccumL #-}

scanl, scanr :: (Packed s, Element e) => (e -> e -> e) -> e -> s -> s
scanl step start = cons start . snd . mapAccumL (\total element -> let !new = step total element in (new, new)) start
scanr step end = reverse . scanl (flip step) end . reverse

scanl1, scanr1 :: (Packed s, Element e) => (e -> e -> e) -> s -> s
scanl1 step = maybe empty (uncurry (scanl step)) . uncons
scanr1 step = reverse . scanl1 (flip step) . reverse

-- * Parts

take, drop, takeEnd, dropEnd :: Packed s => Int -> s -> s
take count string = before (skipElements count string) string
drop count string = after (skipElements count string) string
takeEnd count string = after (skipFromEnd count string) string
dropEnd count string = before (skipFromEnd count string) string

skipFromEnd :: forall s. Packed s => Int -> s -> Int
skipFromEnd count string
  | isUtf8 @s = go count (byteSize string)
  | otherwise = byteSize string - skipElements count string
  where
    go left offset
      | left <= 0 || offset <= 0 = offset
      | Step (_ :: Char) earlier <- previous string offset = go (left - 1) earlier

splitAt :: Packed s => Int -> s -> (s, s)
splitAt count string = cut (skipElements count string) string

-- | Splits at an offset.
cut :: Packed s => Int -> s -> (s, s)
cut offset string = let { !front = before offset string; !back = after offset string } in (front, back)
{-# INLINE cut #-}

-- | Where the run of elements that pass a test ends, going forwards or backwards from an offset.
prefixEnd, suffixStart :: (Packed s, Element e) => (e -> Bool) -> s -> Int -> Int
prefixEnd passes !string = go
  where
    go offset
      | offset < byteSize string, Step element later <- next string offset, passes element = go later
      | otherwise = offset
suffixStart passes !string = go
  where
    go offset
      | offset > 0, Step element earlier <- previous string offset, passes element = go earlier
      | otherwise = offset
{-# INLINE prefixEnd #-}
{-# INLINE suffixStart #-}

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Packed s, Element e) => (e -> Bool) -> s -> s
takeWhile passes string = before (prefixEnd passes string 0) string
dropWhile passes string = after (prefixEnd passes string 0) string
takeWhileEnd passes string = after (suffixStart passes string (byteSize string)) string
dropWhileEnd passes string = before (suffixStart passes string (byteSize string)) string
dropAround passes = dropWhileEnd passes . dropWhile passes
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}
{-# INLINE takeWhileEnd #-}
{-# INLINE dropWhileEnd #-}

span, break, spanEnd, breakEnd :: (Packed s, Element e) => (e -> Bool) -> s -> (s, s)
span passes string = cut (prefixEnd passes string 0) string
break stops = span (not . stops)
spanEnd passes string = cut (suffixStart passes string (byteSize string)) string
breakEnd stops = spanEnd (not . stops)
{-# INLINE span #-}
{-# INLINE break #-}
{-# INLINE spanEnd #-}

group :: forall s. Packed s => s -> [s]
group = groupBy ((==) :: Char -> Char -> Bool)

groupBy :: (Packed s, Element e) => (e -> e -> Bool) -> s -> [s]
groupBy belongs !string = go 0
  where
    go start
      | start >= byteSize string = []
      | Step first later <- next string start, end <- prefixEnd (belongs first) string later
      , !run <- within start end string =
          run : go end
{-# INLINE groupBy #-}

inits, tails :: Packed s => s -> [s]
inits string = [before (byteSize string - byteSize rest) string | rest <- tails string]
tails string = string : if null string then [] else tails (tail string)

-- | The pieces between the elements that pass a test.
splitWith :: forall s e. (Packed s, Element e) => (e -> Bool) -> s -> [s]
splitWith separates !string = pieces (prefixEnd (not . separates) string) skip string
  where
    skip offset = case next string offset of Step (_ :: e) later -> later
{-# INLINE splitWith #-}

-- | The pieces between the occurrences of a byte.
splitByte :: Packed s => Int -> s -> [s]
splitByte byte !string = pieces (search (Slice.findByte byte) string) (+ 1) string
{-# INLINE splitByte #-}

-- | The pieces between the occurrences of a string that is not empty.
splitOn :: Packed s => s -> s -> [s]
splitOn !separator !string = pieces (search (Slice.findSlice (toSlice separator)) string) (+ byteSize separator) string
{-# INLINE splitOn #-}

-- | Takes where the next separator starts, or the string ends, and where a separator ends.
pieces :: Packed s => (Int -> Int) -> (Int -> Int) -> s -> [s]
pieces separatorFrom skip string = build $ \link end ->
  let go start =
        let { !stop = separatorFrom start; !piece = within start stop string }
         in link piece (if stop >= byteSize string then end else go (skip stop))
   in go 0
{-# INLINE pieces #-}

-- | What a search finds from an offset on, or else the end.
search :: Packed s => (Slice.Slice -> Int) -> s -> Int -> Int
search finder string start = case finder (toSlice (after start string)) of
  found -> if found < 0 then byteSize string else start + found
{-# INLINE search #-}

lines, words :: Packed s => s -> [s]
lines !string = build $ \link end ->
  let go start
        | start >= byteSize string = end
        | stop <- search (Slice.findByte 10) string start, !line <- within start stop string = link line (go (stop + 1))
   in go 0
words !string = build $ \link end ->
  let go offset
        | start >= byteSize string = end
        | stop <- skipWord string start, !word <- within start stop string = link word (go stop)
        where
          start = skipSpace string offset
   in go 0
{-# INLINE [1] lines #-}
{-# INLINE [1] words #-}

skipSpace, skipWord :: forall s. Packed s => s -> Int -> Int
skipSpace string offset = prefixEnd (isBlank @s) string offset
skipWord string offset = prefixEnd (not . isBlank @s) string offset

isBlank :: forall s. Packed s => Char -> Bool
isBlank c =
  if c <= ' ' then c == ' ' || c >= '\t' && c <= '\r' else c >= '\xA0' && (if isUtf8 @s then isSpace c else c == '\xA0')
{-# INLINE isBlank #-}

strip, stripStart, stripEnd :: forall s. Packed s => s -> s
strip = stripEnd . stripStart
stripStart string = after (skipSpace string 0) string
stripEnd = dropWhileEnd (isBlank @s)

-- * Searching

isPrefixOf, isSuffixOf, isInfixOf :: Packed s => s -> s -> Bool
isPrefixOf part whole = Slice.isPrefix (toSlice part) (toSlice whole)
isSuffixOf part whole = Slice.isSuffix (toSlice part) (toSlice whole)
isInfixOf part whole = Slice.findSlice (toSlice part) (toSlice whole) >= 0

stripPrefix, stripSuffix :: Packed s => s -> s -> Maybe s
stripPrefix part whole = if part `isPrefixOf` whole then Just $! after (byteSize part) whole else Nothing
stripSuffix part whole =
  if part `isSuffixOf` whole then Just $! before (byteSize whole - byteSize part) whole else Nothing

-- | Splits before the first occurrence of a string.
breakOn :: Packed s => s -> s -> (s, s)
breakOn needle string = cut (search (Slice.findSlice (toSlice needle)) string 0) string

-- | Splits after the last occurrence of a string.
breakAfterLast :: Packed s => s -> s -> (s, s)
breakAfterLast needle string = case Slice.findLastSlice (toSlice needle) (toSlice string) of
  found -> cut (if found < 0 then 0 else found + byteSize needle) string

elem :: forall s e. (Packed s, Element e) => e -> s -> Bool
elem element string
  | isUtf8 @s && toCode element >= 0x80 = isJust (find (\other -> toCode (other :: e) == toCode element) string)
  | otherwise = Slice.findByte (toCode element) (toSlice string) >= 0

find :: (Packed s, Element e) => (e -> Bool) -> s -> Maybe e
find wanted = fmap fst . uncons . dropWhile (not . wanted)
{-# INLINE find #-}

findIndex, findIndexEnd :: (Packed s, Element e) => (e -> Bool) -> s -> Maybe Int
findIndex wanted string =
  case break wanted string of (front, back) -> if null back then Nothing else Just $! countElements front
findIndexEnd wanted string = case dropWhileEnd (not . wanted) string of
  front -> if null front then Nothing else Just $! countElements front - 1
{-# INLINE findIndex #-}

findIndices :: (Packed s, Element e) => (e -> Bool) -> s -> [Int]
findIndices wanted string = foldr step (const []) string 0
  where
    step element continue !index = if wanted element then index : continue (index + 1) else continue (index + 1)
{-# INLINE findIndices #-}

zip :: (Packed s, Element e) => s -> s -> [(e, e)]
zip = zipWith (,)

zipWith :: (Packed s, Element e) => (e -> e -> a) -> s -> s -> [a]
zipWith combine !a !b = build $ \link end ->
  let go i j
        | i < byteSize a, j < byteSize b, Step x afterX <- next a i, Step y afterY <- next b j =
            link (combine x y) (go afterX afterY)
        | otherwise = end
   in go 0 0
{-# INLINE [1] zipWith #-}

unzip :: (Packed s, Element e) => [(e, e)] -> (s, s)
unzip = bimap pack pack . List.unzip
