-- Strict and lazy ByteString, against the same operations on lists, over seeded strings cut into odd chunks.
import Control.Monad
import Data.Bits
import Data.ByteString.Builder
import qualified Data.ByteString.Char8 as B
import qualified Data.ByteString.Lazy.Char8 as L
import qualified Data.ByteString.Short as Short
import Data.ByteString.Unsafe
import Data.Char
import Data.List
import Data.Maybe
import Foreign.C.String
import System.IO
import System.Mem

randoms :: Int -> [Int]
randoms = map (\x -> shiftR x 33 .&. 0xFFFFFF) . drop 2 . iterate (\x -> x * 6364136223846793005 + 1442695040888963407)

string :: Int -> Int -> String
string longest seed = [alphabet !! (r `mod` length alphabet) | r <- take (n `mod` longest) rest]
  where
    n : rest = randoms seed
    alphabet = "119-a \n\0\200\255"

chunked :: Int -> String -> L.ByteString
chunked seed = L.fromChunks . go (randoms seed)
  where
    go _ [] = []
    go (r : rs) s = let (front, back) = splitAt (r `mod` 5) s in B.pack front : go rs back

split :: Char -> String -> [String]
split _ [] = []
split c s = foldr (\x (piece : rest) -> if x == c then [] : piece : rest else (x : piece) : rest) [[]] s

readInteger :: String -> Maybe (Integer, String)
readInteger s = case span isDigit (fromMaybe s (stripPrefix "-" s)) of
  ([], _) -> Nothing
  (digits, rest) -> Just (if head s == '-' then negate (read digits) else read digits, rest)

properties :: Int -> [(String, Bool)]
properties seed =
  [ both "pack" s b l
  , same "compare" (compare s s2) (compare b b2) (compare l l2)
  , both "append" (s ++ s2) (b <> b2) (l <> l2)
  , both "cons, snoc" ('x' : s ++ "y") (B.snoc (B.cons 'x' b) 'y') (L.snoc (L.cons' 'x' l) 'y')
  , both "reverse" (reverse s) (B.reverse b) (L.reverse l)
  , both "map" (map (max 'a') s) (B.map (max 'a') b) (L.map (max 'a') l)
  , both "filter" (filter p s) (B.filter p b) (L.filter p l)
  , both "concatMap" (concatMap (replicate 2) s) (B.concatMap (B.replicate 2) b) (L.concatMap (L.replicate 2) l)
  , both "intersperse" (intersperse ',' s) (B.intersperse ',' b) (L.intersperse ',' l)
  , both "scanl" (scanl max '1' s) (B.scanl max '1' b) (L.scanl max '1' l)
  , both "sort" (sort s) (B.sort b) (L.fromStrict (B.sort (L.toStrict l)))
  , both "short" s (Short.fromShort (Short.toShort b)) (toLazyByteString (shortByteString (Short.toShort b)))
  , both "unlines" (unlines (words s)) (B.unlines (B.words b)) (L.unlines (L.words l))
  , both "intercalate" (intercalate s2 (lines s)) (B.intercalate b2 (B.lines b)) (L.intercalate l2 (L.lines l))
  , each "splitAt" (pair (splitAt n s)) (pair (B.splitAt n b)) (pair (L.splitAt (fromIntegral n) l))
  , each "span" (pair (span p s)) (pair (B.span p b)) (pair (L.span p l))
  , each "partition" (pair (partition p s)) (pair (B.partition p b)) (pair (L.partition p l))
  , each "split" (split '\200' s) (B.split '\200' b) (L.split '\200' l)
  , each "splitWith" (split '1' s) (B.splitWith (== '1') b) (L.splitWith (== '1') l)
  , each "group" (group s) (B.group b) (L.group l)
  , each "inits, tails" (inits s ++ tails s) (B.inits b ++ B.tails b) (L.inits l ++ L.tails l)
  , each "transpose" (transpose [s, s2]) (B.transpose [b, b2]) (L.transpose [l, l2])
  , same "count" (length (filter (== '1') s)) (B.count '1' b) (fromIntegral (L.count '1' l))
  , same "elemIndices" (elemIndices '\255' s) (B.elemIndices '\255' b) (map fromIntegral (L.elemIndices '\255' l))
  , same "findIndex" (findIndex (not . p) s) (B.findIndex (not . p) b) (fromIntegral <$> L.findIndex (not . p) l)
  , same "zip" (zip s s2) (B.zip b b2) (L.zip l l2)
  , same "isSuffixOf" (take 1 s2 `isSuffixOf` s) (B.take 1 b2 `B.isSuffixOf` b) (L.take 1 l2 `L.isSuffixOf` l)
  , same "readInteger" (readInteger digits) (fmap B.unpack <$> B.readInteger (B.pack digits)) (fmap L.unpack <$> L.readInteger (chunked seed digits))
  , same "readInt" (fromInteger . fst <$> readInteger digits) (fst <$> B.readInt (B.pack digits)) (fst <$> L.readInt (chunked seed digits))
  , ("breakSubstring", B.length (fst (B.breakSubstring (B.take 2 b2) b)) == length (takeWhile (not . isPrefixOf (take 2 s2)) (init (tails s))))
  , both "builder" (concat (replicate (n * n) (s ++ show seed ++ s2))) (L.toStrict built) built
  ]
  where
    (s, s2) = (string 25 seed, string 25 (seed + 1000))
    (b, b2) = (B.drop 1 (B.pack ('x' : s)), B.pack s2)
    (l, l2) = (chunked seed s, chunked (seed + 1) s2)
    n = head (randoms (seed + 3000)) `mod` 40 - 2
    digits = take 1 s2 ++ replicate n '7' ++ s
    p = (< 'a')
    pair (x, y) = [x, y]
    built = toLazyByteString (mconcat (replicate (n * n) (byteString b <> intDec seed <> string8 s2)))
    same name model strict lazy = (name, model == strict && model == lazy)
    both name model strict lazy = each name [model] [strict] [lazy]
    each name model strict lazy = same name model (map B.unpack strict) (map L.unpack lazy)

main :: IO ()
main = do
  let results = [(name, seed, holds) | seed <- [1 .. 300], (name, holds) <- properties seed]
  forM_ (take 10 [(name, seed) | (name, seed, False) <- results]) print
  print (length [() | (_, _, True) <- results])
  -- Foreign memory is shared, and stays alive as long as any part of the string does.
  part <- B.drop 4 <$> (newCString "not copied" >>= unsafePackMallocCString)
  performGC >> print part
  -- Lines longer than any buffer.
  let long = [B.replicate size 'x' | size <- [0, 111, 112, 113, 40000, 100000]]
  B.writeFile "long" (B.intercalate (B.pack "\n") long)
  withBinaryFile "long" ReadMode (replicateM 6 . B.hGetLine) >>= print . (== long)
  withBinaryFile "long" ReadMode (\h -> mapM (fmap B.length . B.hGet h) [1, 70000, 0, 100000, 1]) >>= print
