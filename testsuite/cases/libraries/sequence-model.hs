-- Operations of Data.Sequence against lists, on seeded inputs built in four ways.
import Data.Foldable
import Data.List
import Data.Sequence (Seq (..), (<|), (><), (|>))
import qualified Data.Sequence as Q

-- | A seeded stream of numbers below a limit.
randoms :: Int -> Int -> [Int]
randoms limit seed = map (\x -> x `div` 65536 `mod` limit) (tail (iterate next (seed * 7919 + limit)))
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656

property :: String -> (Int -> Bool) -> IO ()
property name holds = putStrLn (name ++ ": " ++ maybe "holds" (("fails with seed " ++) . show) (find (not . holds) [1 .. 150]))

sample :: Int -> (Seq Int, [Int])
sample seed = (built !! (seed `mod` 4), xs)
  where
    xs = take (seed * 11 `mod` 131) (randoms 100 seed)
    built = [Q.fromList xs, foldr (<|) Empty xs, foldl (|>) Empty xs, Q.fromFunction (length xs) (xs !!)]

main :: IO ()
main = do
  let is s expected = toList s == expected && map (Q.index s) [0 .. length s - 1] == expected
      one name holds = property name $ \seed ->
        and [uncurry (holds i) (sample seed) | i <- -1 : take 3 (randoms (seed * 11 `mod` 131 + 2) seed)]
      inside i xs = i >= 0 && i < length xs
      first s = case s of { x :<| rest -> Just (x, rest); Empty -> Nothing }
      final s = case s of { rest :|> x -> Just (x, rest); Empty -> Nothing }
  one "views" $ \_ s xs -> s `is` xs && unfoldr first s == xs && unfoldr final s == reverse xs
  one "append" $ \i s xs -> case sample (i + 2) of (t, ys) -> (s >< t >< s) `is` (xs ++ ys ++ xs)
  one "splitAt" $ \i s xs -> Q.take i s `is` take i xs && Q.drop i s `is` drop i xs
  one "update" $ \i s xs -> Q.adjust' negate i s `is` [if j == i then -x else x | (j, x) <- zip [0 ..] xs]
  one "insertAt" $ \i s xs -> Q.insertAt i 7 s `is` (take i xs ++ 7 : drop i xs)
  one "deleteAt" $ \i s xs -> Q.deleteAt i s `is` (if inside i xs then take i xs ++ drop (i + 1) xs else xs)
  one "reverse" $ \_ s xs -> Q.reverse s `is` reverse xs
  one "mapWithIndex" $ \_ s xs -> Q.mapWithIndex (-) s `is` zipWith (-) [0 ..] xs
  one "folds" $ \_ s xs -> foldl' (-) 0 s == foldl' (-) 0 xs && foldl (-) 1 s == foldl (-) 1 xs && foldMap pure s == xs
  one "replicate" $ \i _ _ -> Q.replicate (i + 1) 5 `is` replicate (i + 1) 5
  one "spans" $ \i s xs -> Q.takeWhileL (> i) s `is` takeWhile (> i) xs && Q.dropWhileR (> i) s `is` dropWhileEnd (> i) xs
  one "chunks and tails" $ \i s xs -> fold (Q.chunksOf (i + 2) s) `is` xs && map toList (toList (Q.tails s)) == tails xs
