-- Operations of IntSet against sorted lists, on seeded inputs.
-- ghc: skip, its containers 0.6.4 orders some sets with negative members wrongly
import Data.List
import qualified Data.IntSet as S
import Data.Maybe

-- | A seeded stream of numbers below a limit.
randoms :: Int -> Int -> [Int]
randoms limit seed = map (\x -> x `div` 65536 `mod` limit) (tail (iterate next (seed * 7919 + limit)))
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656

property :: String -> (Int -> Bool) -> IO ()
property name holds = putStrLn (name ++ ": " ++ maybe "holds" (("fails with seed " ++) . show) (find (not . holds) [1 .. 150]))

-- | Members that are dense or spread out, of both signs, with the extremes among them.
membersFor :: Int -> [Int]
membersFor seed = take (seed * 7 `mod` 45) (map spread (randoms 60 seed))
  where
    spread 0 = minBound
    spread 1 = maxBound
    spread k = (k - 30) * [1, 7, 2 ^ (40 :: Int)] !! (seed `div` 2 `mod` 3)

main :: IO ()
main = do
  let model = sort . nub
      is s expected = S.toList s == expected && S.size s == length expected && s == S.fromList expected
      one name holds = property name $ \seed ->
        and [holds k (S.fromList (membersFor seed)) (model (membersFor seed)) | k <- 0 : take 6 (membersFor (seed + 6))]
      two name holds = property name $ \seed ->
        let (xs, ys) = (membersFor seed, membersFor (seed + 6 * (seed `mod` 4) + seed `mod` 5 `div` 4))
         in holds (S.fromList xs) (S.fromList ys) (model xs) (model ys)
      lastOf = listToMaybe . reverse
  one "fromList" $ \_ s xs -> s `is` xs && S.fromAscList (sort (xs ++ xs)) `is` xs
  one "member" $ \k s xs -> S.member k s == elem k xs
  one "neighbours" $ \k s xs ->
    map (\f -> f k s) [S.lookupLT, S.lookupLE, S.lookupGE, S.lookupGT]
      == [lastOf (filter (< k) xs), lastOf (filter (<= k) xs), find (>= k) xs, find (> k) xs]
  one "insert and delete" $ \k s xs -> S.insert k s `is` model (k : xs) && S.delete k s `is` delete k xs
  one "split" $ \k s xs -> case S.splitMember k s of
    (less, found, more) -> less `is` filter (< k) xs && found == elem k xs && more `is` filter (> k) xs
  one "views" $ \_ s xs -> unfoldr S.minView s == xs && unfoldr S.maxView s == reverse xs
  one "partition" $ \_ s xs -> case S.partition even s of (yes, no) -> yes `is` filter even xs && no `is` filter odd xs
  one "map" $ \_ s xs -> S.map (`div` 3) s `is` model (map (`div` 3) xs)
  one "folds" $ \_ s xs -> S.toDescList s == reverse xs && S.foldr' (:) [] s == xs && S.foldl' (flip (:)) [] s == reverse xs
  one "order of prefixes" $ \k s xs -> compare s (S.delete k s) == compare xs (delete k xs)
  two "algebra" $ \s t xs ys ->
    S.union s t `is` model (xs ++ ys) && S.intersection s t `is` intersect xs ys && S.difference s t `is` (xs \\ ys)
  two "relations" $ \s t xs ys ->
    S.disjoint s t == null (intersect xs ys) && S.isSubsetOf s t == null (xs \\ ys) && S.isSubsetOf t (S.union s t)
      && S.disjoint (s S.\\ t) t && compare s t == compare xs ys
