-- Strict and lazy Text, against the same operations on lists, over seeded strings of all four UTF-8 widths.
import Control.Monad
import Data.Bits
import Data.Char
import Data.List
import Data.Maybe
import qualified Data.ByteString as B
import qualified Data.ByteString.Lazy as BL
import qualified Data.Text as T
import qualified Data.Text.Encoding as TE
import qualified Data.Text.Lazy as L
import qualified Data.Text.Lazy.Builder as Builder
import qualified Data.Text.Lazy.Encoding as LE

randoms :: Int -> [Int]
randoms = map (\x -> shiftR x 33 .&. 0xFFFFFF) . drop 2 . iterate (\x -> x * 6364136223846793005 + 1442695040888963407)

string :: Int -> Int -> String
string longest seed = [alphabet !! (r `mod` length alphabet) | r <- take (n `mod` longest) rest]
  where
    n : rest = randoms seed
    alphabet = "aab \n,é€\x1F600\x2003"

chunked :: Int -> String -> L.Text
chunked seed = L.fromChunks . go (randoms seed)
  where
    go _ [] = []
    go (r : rs) s = let (front, back) = splitAt (r `mod` 5) s in T.pack front : go rs back

breakOn :: String -> String -> (String, String)
breakOn needle s = splitAt (length (takeWhile (not . isPrefixOf needle) (init (tails s)))) s

splitOn :: String -> String -> [String]
splitOn needle s = case breakOn needle s of
  (front, []) -> [front]
  (front, back) -> front : splitOn needle (drop (length needle) back)

properties :: Int -> [(String, Bool)]
properties seed =
  [ both "pack" s t l
  , same "length" (length s) (T.length t) (fromIntegral (L.length l))
  , same "compare" (compare s s2) (compare t t2) (compare l l2)
  , both "append" (s ++ s2) (t <> t2) (l <> l2)
  , both "cons, snoc" ('€' : s ++ "é") (T.snoc (T.cons '€' t) 'é') (L.snoc (L.cons '€' l) 'é')
  , both "reverse" (reverse s) (T.reverse t) (L.reverse l)
  , both "map" (map widen s) (T.map widen t) (L.map widen l)
  , both "filter" (filter p s) (T.filter p t) (L.filter p l)
  , both "toUpper" (map toUpper s) (T.toUpper t) (L.toUpper l)
  , both "intersperse" (intersperse '€' s) (T.intersperse '€' t) (L.intersperse '€' l)
  , both "take" (take n s) (T.take n t) (L.take m l)
  , both "drop" (drop n s) (T.drop n t) (L.drop m l)
  , both "takeEnd" (reverse (take n (reverse s))) (T.takeEnd n t) (L.takeEnd m l)
  , both "dropEnd" (reverse (drop n (reverse s))) (T.dropEnd n t) (L.dropEnd m l)
  , both "takeWhile" (takeWhile p s) (T.takeWhile p t) (L.takeWhile p l)
  , both "dropWhileEnd" (dropWhileEnd p s) (T.dropWhileEnd p t) (L.dropWhileEnd p l)
  , both "takeWhileEnd" (reverse (takeWhile p (reverse s))) (T.takeWhileEnd p t) (L.takeWhileEnd p l)
  , both "strip" (dropWhileEnd isSpace (dropWhile isSpace s)) (T.strip t) (L.strip l)
  , both "replicate" (concat (replicate n s)) (T.replicate n t) (L.replicate m l)
  , both "scanl" (scanl max 'a' s) (T.scanl max 'a' t) (L.scanl max 'a' l)
  , both "scanr1" (scanr1 min s) (T.scanr1 min t) (L.scanr1 min l)
  , both "mapAccumR" (snd (mapAccumR (flip (,)) 'x' s)) (snd (T.mapAccumR (flip (,)) 'x' t)) (snd (L.mapAccumR (flip (,)) 'x' l))
  , both "justifyRight" (replicate (n - length s) 'é' ++ s) (T.justifyRight n 'é' t) (L.justifyRight m 'é' l)
  , both "replace" (intercalate s2 (splitOn w s)) (T.replace tw t2 t) (L.replace lw l2 l)
  , both "unwords" (unwords (lines s)) (T.unwords (T.lines t)) (L.unwords (L.lines l))
  , both "unlines" (unlines (words s)) (T.unlines (T.words t)) (L.unlines (L.words l))
  , each "splitOn" (splitOn w s) (T.splitOn tw t) (L.splitOn lw l)
  , each "split" (splitOn "€" s) (T.split (== '€') t) (L.split (== '€') l)
  , each "breakOn" (pair (breakOn w s)) (pair (T.breakOn tw t)) (pair (L.breakOn lw l))
  , each "breakOnEnd" (reverse (map reverse (pair (breakOn (reverse w) (reverse s))))) (pair (T.breakOnEnd tw t)) (pair (L.breakOnEnd lw l))
  , each "breakOnAll" (concatMap pair occurrences) (concatMap pair (T.breakOnAll tw t)) (concatMap pair (L.breakOnAll lw l))
  , each "group" (group s) (T.group t) (L.group l)
  , each "inits, tails" (inits s ++ tails s) (T.inits t ++ T.tails t) (L.inits l ++ L.tails l)
  , each "chunksOf" (takeWhile (not . null) (map (take 3) (iterate (drop 3) s))) (T.chunksOf 3 t) (L.chunksOf 3 l)
  , each "stripPrefix" (maybeToList (stripPrefix w s)) (maybeToList (T.stripPrefix tw t)) (maybeToList (L.stripPrefix lw l))
  , same "count" (length occurrences) (T.count tw t) (fromIntegral (L.count lw l))
  , same "affixes" (w `isSuffixOf` s, w `isInfixOf` s) (T.isSuffixOf tw t, T.isInfixOf tw t) (L.isSuffixOf lw l, L.isInfixOf lw l)
  , same "folds" (s, reverse s) (T.foldr (:) [] t, T.foldl (flip (:)) [] t) (L.foldr (:) [] l, L.foldl' (flip (:)) [] l)
  , same "find" (find (> 'z') s) (T.find (> 'z') t) (L.find (> 'z') l)
  , same "index" s (map (T.index t) [0 .. length s - 1]) (map (L.index l) [0 .. genericLength s - 1])
  , same "compareLength" (compare (length s) n) (T.compareLength t n) (L.compareLength l m)
  , both "UTF-8" s (TE.decodeUtf8 (TE.encodeUtf8 t)) (LE.decodeUtf8 (bytewise (LE.encodeUtf8 l)))
  , both "UTF-16" s (TE.decodeUtf16BE (TE.encodeUtf16BE t)) (LE.decodeUtf16LE (bytewise (LE.encodeUtf16LE l)))
  , both "UTF-32" s (TE.decodeUtf32LE (TE.encodeUtf32LE t)) (LE.decodeUtf32BE (bytewise (LE.encodeUtf32BE l)))
  , both "builder" (concat (replicate (9 * n) (s ++ '€' : s2))) (L.toStrict built) built
  ]
  where
    (s, s2, w) = (string 25 seed, string 25 (seed + 1000), "a" ++ string 2 (seed + 2000))
    (t, t2, tw) = (T.drop 1 (T.pack ('€' : s)), T.pack s2, T.pack w)
    (l, l2, lw) = (chunked seed s, chunked (seed + 1) s2, chunked seed w)
    n = head (randoms (seed + 3000)) `mod` 30 - 2
    m = fromIntegral n
    p = (< 'b')
    widen c = if c == 'a' then '\x10000' else if c > 'z' then 'z' else c
    pair (a, b) = [a, b]
    occurrences = [splitAt (length (intercalate w front)) s | front <- init (tail (inits (splitOn w s)))]
    bytewise = BL.fromChunks . map B.singleton . BL.unpack
    built = Builder.toLazyText (mconcat (replicate (9 * n) (Builder.fromText t <> Builder.singleton '€' <> Builder.fromString s2)))
    same name model strict lazy = (name, model == strict && model == lazy)
    both name model strict lazy = each name [model] [strict] [lazy]
    each name model strict lazy = same name model (map T.unpack strict) (map L.unpack lazy)

main :: IO ()
main = do
  let results = [(name, seed, holds) | seed <- [1 .. 400], (name, holds) <- properties seed]
  forM_ (take 10 [(name, seed) | (name, seed, False) <- results]) print
  print (length [() | (_, _, True) <- results])
