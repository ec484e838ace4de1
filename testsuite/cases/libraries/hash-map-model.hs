-- HashMap against Data.Map under seeded operations, with few and with many collisions; and GHC's order of keys.
import Data.Bits
import qualified Data.ByteString.Char8 as B
import qualified Data.HashMap.Strict as H
import qualified Data.HashSet as S
import Data.Hashable
import Data.List
import qualified Data.Map.Strict as M
import qualified Data.Text as T

randoms :: Int -> [Int]
randoms = map (\x -> shiftR x 33 .&. 0xFFFFFF) . drop 2 . iterate (\x -> x * 6364136223846793005 + 1442695040888963407)

-- Some keys share their whole hash, and others all but its highest bits.
newtype Key = Key Int deriving (Eq, Ord)

instance Hashable Key where
  hashWithSalt _ (Key n) = case n `mod` 3 of
    0 -> n `mod` 7
    1 -> shiftL n 55
    _ -> n * 2654435761

type Both = (H.HashMap Key Int, M.Map Key Int)

step :: Both -> Int -> Both
step (h, m) r = case r `mod` 13 of
  0 -> (H.delete key h, M.delete key m)
  1 -> (H.insertWith (-) key r h, M.insertWith (-) key r m)
  2 -> (H.adjust (+ 1) key h, M.adjust (+ 1) key m)
  3 -> (H.alter toggle key h, M.alter toggle key m)
  4 -> (H.update (toggle . Just) key h, M.update (toggle . Just) key m)
  5 -> (H.unionWith (-) h otherH, M.unionWith (-) m otherM)
  6 -> (H.union otherH h, M.union otherM m)
  7 -> (H.difference h otherH, M.difference m otherM)
  8 -> (H.filter (\v -> v `mod` 5 /= 0) h, M.filter (\v -> v `mod` 5 /= 0) m)
  9 -> (H.intersectionWith (-) h otherH <> h, M.intersectionWith (-) m otherM <> m)
  10 -> (H.mapWithKey (\(Key k) v -> k + v) h, M.mapWithKey (\(Key k) v -> k + v) m)
  _ -> (H.insert key r h, M.insert key r m)
  where
    key = Key (shiftR r 8 `mod` 200)
    toggle = maybe (Just r) (\v -> if even v then Nothing else Just (v + 1))
    others = [(Key (x `mod` 200), x) | x <- take (r `mod` 31) (randoms r)]
    (otherH, otherM) = (H.fromListWith (-) others, M.fromListWith (-) others)

agree :: Both -> Bool
agree (h, m) =
  sort (H.toList h) == M.toList m && H.size h == M.size m && h == rebuilt && compare h rebuilt == EQ && hash h == hash rebuilt
    && and [H.lookup (Key k) h == M.lookup (Key k) m | k <- [0 .. 199]]
    && H.foldl (flip (:)) [] h == reverse (H.elems h) && traverse Just h == Just h
  where
    rebuilt = H.fromList (M.toDescList m)

main :: IO ()
main = do
  print (length (filter agree (scanl' step (H.empty, M.empty) (take 1500 (randoms 1)))))
  let names = words "one two three four five six seven é€ \x1F600"
  print (S.fromList [-2, 0, 1, 31, 32, 33, 1024, 99999 :: Int])
  print (S.fromList names)
  print (S.fromList (map T.pack names))
  print (S.fromList (map B.pack (take 7 names)))
  print (S.fromList [(x, y) | x <- [0 .. 2 :: Int], y <- "ab"])
  print (hash (2 ^ 70 :: Integer), hash (-2 ^ 70 :: Integer), hash (1.5 :: Double), hash (Just 'a', [Left 1, Right () :: Either Int ()]))
