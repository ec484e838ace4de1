-- Operations of IntMap against sorted association lists, on seeded inputs.
import Data.Functor.Identity
import Data.List
import qualified Data.IntMap.Merge.Strict as Merge
import qualified Data.IntMap.Strict as M
import qualified Data.IntSet as S
import Data.Maybe

-- | A seeded stream of numbers below a limit.
randoms :: Int -> Int -> [Int]
randoms limit seed = map (\x -> x `div` 65536 `mod` limit) (tail (iterate next (seed * 7919 + limit)))
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656

property :: String -> (Int -> Bool) -> IO ()
property name holds = putStrLn (name ++ ": " ++ maybe "holds" (("fails with seed " ++) . show) (find (not . holds) [1 .. 150]))

-- | Keys that are dense or spread out, of both signs, with the extremes among them.
keysFor :: Int -> [Int]
keysFor seed = take (seed * 7 `mod` 45) (map spread (randoms 60 seed))
  where
    spread 0 = minBound
    spread 1 = maxBound
    spread k = (k - 30) * [1, 7, 2 ^ (40 :: Int)] !! (seed `div` 2 `mod` 3)

model :: [(Int, Int)] -> [(Int, Int)]
model = sort . nubBy (\x y -> fst x == fst y) . reverse

main :: IO ()
main = do
  let entries seed = zip (keysFor seed) [seed ..]
      -- A tree has one shape for its keys or is checked for balance, so a fault in its structure shows too.
      is m expected = M.toList m == expected && M.size m == length expected && and [M.lookup k m == Just x | (k, x) <- expected]
      one name holds = property name $ \seed ->
        and [holds k (M.fromList (entries seed)) (model (entries seed)) | k <- 0 : take 6 (keysFor (seed + 6))]
      two name holds = property name $ \seed ->
        let (xs, ys) = (entries seed, entries (seed + 6 * (seed `mod` 4) + seed `mod` 5 `div` 4))
         in holds (M.fromList xs) (M.fromList ys) (model xs) (model ys)
      keyIn ys = (`elem` map fst ys) . fst
      lastOf = listToMaybe . reverse
  one "fromList" $ \_ m xs -> m `is` xs && M.fromDistinctAscList xs `is` xs && M.fromList xs `is` xs
  property "fromListWith" $ \seed ->
    let grouped = [(k, foldl1 (flip (-)) [x | (j, x) <- entries seed, j == k]) | (k, _) <- model (entries seed)]
     in M.fromListWith (-) (entries seed) `is` grouped && M.fromAscListWith (-) (sortOn fst (entries seed)) `is` grouped
  one "lookup" $ \k m xs -> M.lookup k m == lookup k xs && M.member k m == isJust (lookup k xs)
  one "neighbours" $ \k m xs ->
    map (\f -> f k m) [M.lookupLT, M.lookupLE, M.lookupGE, M.lookupGT]
      == [lastOf (filter ((< k) . fst) xs), lastOf (filter ((<= k) . fst) xs), find ((>= k) . fst) xs, find ((> k) . fst) xs]
  one "insert" $ \k m xs -> M.insert k 0 m `is` model (xs ++ [(k, 0)])
  one "insertWith" $ \k m xs -> M.insertWith (-) k 1 m `is` model (xs ++ [(k, maybe 1 (1 -) (lookup k xs))])
  one "delete" $ \k m xs -> M.delete k m `is` filter ((/= k) . fst) xs
  one "adjust" $ \k m xs -> M.adjust negate k m `is` [(j, if j == k then -x else x) | (j, x) <- xs]
  one "alter" $ \k m xs ->
    let toggle = maybe (Just 0) (const Nothing)
        expected = if isJust (lookup k xs) then filter ((/= k) . fst) xs else insert (k, 0) xs
     in M.alter toggle k m `is` expected && runIdentity (M.alterF (pure . toggle) k m) `is` expected
  one "split" $ \k m xs -> case M.splitLookup k m of
    (less, found, more) -> less `is` filter ((< k) . fst) xs && found == lookup k xs && more `is` filter ((> k) . fst) xs
  one "views" $ \_ m xs -> unfoldr M.minViewWithKey m == xs && unfoldr M.maxViewWithKey m == reverse xs
  one "partition" $ \_ m xs -> case M.partition even m of
    (yes, no) -> yes `is` filter (even . snd) xs && no `is` filter (odd . snd) xs && M.filter even m == yes
  one "mapMaybe" $ \_ m xs -> M.mapMaybe (\x -> listToMaybe [x + 1 | odd x]) m `is` [(k, x + 1) | (k, x) <- xs, odd x]
  one "mapKeys" $ \_ m xs -> M.mapKeys (`div` 3) m `is` model [(k `div` 3, x) | (k, x) <- xs]
  one "folds" $ \_ m xs ->
    M.toDescList m == reverse xs && M.foldr' (:) [] m == map snd xs && M.foldl' (flip (:)) [] m == reverse (map snd xs)
      && fst (traverse (\x -> ([x], ())) m) == map snd xs && S.toList (M.keysSet m) == map fst xs
  one "mapAccum" $ \_ m xs -> fmap M.elems (M.mapAccum (\s x -> (s + x, s)) 0 m) == mapAccumL (\s x -> (s + x, s)) 0 (map snd xs)
  two "union" $ \m n xs ys -> M.union m n `is` model (ys ++ xs)
  two "unionWith" $ \m n xs ys -> M.unionWith (-) m n `is` model (ys ++ [(k, x - fromMaybe 0 (lookup k ys)) | (k, x) <- xs])
  two "intersection" $ \m n xs ys ->
    M.intersection m n `is` filter (keyIn ys) xs && M.restrictKeys m (M.keysSet n) `is` filter (keyIn ys) xs
      && M.intersectionWith (-) m n `is` [(k, x - y) | (k, x) <- xs, Just y <- [lookup k ys]]
  two "difference" $ \m n xs ys ->
    M.difference m n `is` filter (not . keyIn ys) xs && M.withoutKeys m (M.keysSet n) `is` filter (not . keyIn ys) xs
  two "relations" $ \m n xs ys ->
    M.disjoint m n == not (any (keyIn ys) xs) && M.isSubmapOf m n == all (`elem` ys) xs
      && M.isSubmapOf (M.filter even m) (M.union m n) && M.disjoint (m M.\\ n) n && compare m n == compare xs ys
  two "mergeA" $ \m n xs ys ->
    let note = Merge.traverseMissing (\k x -> ([k], x))
        (order, merged) = Merge.mergeA note note (Merge.zipWithAMatched (\k x _ -> ([k], x))) m n
     in merged `is` model (ys ++ xs) && order == M.keys merged
