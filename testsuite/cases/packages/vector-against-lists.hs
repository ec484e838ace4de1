{-# LANGUAGE FlexibleContexts, RankNTypes #-}
-- Each operation agrees with its model on lists, whatever form of stream feeds it.
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.List
import Data.Maybe
import Data.Ord (comparing)
import qualified Data.Vector as V
import qualified Data.Vector.Generic as G
import qualified Data.Vector.Generic.Mutable as M
import qualified Data.Vector.Primitive as P
import qualified Data.Vector.Storable as S
import qualified Data.Vector.Unboxed as U

samples :: [[Int]]
samples = [take size (map (\seed -> seed `div` 65536 `mod` 13 - 4) (iterate next start)) | size <- [0 .. 9], start <- [7777777, 99999999]]
  where
    next seed = (seed * 1103515245 + 12345) `mod` 2147483648

failing :: [(String, Bool)] -> [String]
failing checks = [name | (name, False) <- checks]

-- The source is inlined at each use, so that it fuses there.
streamed :: ([Int] -> U.Vector Int) -> [Int] -> [String]
streamed source xs = failing
  [ ("map", U.toList (U.imap (*) (U.map succ (source xs))) == zipWith (*) [0 ..] (map succ xs))
  , ("filter", U.toList (U.ifilter (\i x -> even (i + x)) (source xs)) == [x | (i, x) <- zip [0 ..] xs, even (i + x)])
  , ("take", U.sum (U.take 4 (U.drop 2 (source xs))) == sum (take 4 (drop 2 xs)))
  , ("length", U.length (U.take 3 (source xs)) == min 3 (length xs))
  , ("while", U.toList (U.takeWhile (< 7) (U.dropWhile even (source xs))) == takeWhile (< 7) (dropWhile even xs))
  , ("zip", U.toList (U.zipWith (-) (source xs) (source (drop 1 xs))) == zipWith (-) xs (drop 1 xs))
  , ("append", U.foldl' (\a x -> 3 * a + x) 1 (U.cons 5 (source xs)) == foldl' (\a x -> 3 * a + x) 1 (5 : xs))
  , ("reverse", U.toList (U.reverse (source xs)) == reverse xs)
  , ("scan", U.toList (U.scanl' (-) 1 (source xs)) == scanl (-) 1 xs)
  , ("first", null xs || (U.foldl1' (-) (source xs), U.head (source xs)) == (foldl1 (-) xs, head xs))
  , ("scan1", null xs || U.toList (U.scanl1 (-) (source xs)) == scanl1 (-) xs)
  , ("effects", runST (U.mapM (return . succ) (source xs)) == U.fromList (map succ xs))
  ]
{-# INLINE streamed #-}

stored :: (G.Vector v Int, Eq (v Int), Ord (v Int), Read (v Int), Show (v Int)) => v Int -> [String]
stored v = failing
  [ ("read", read (show v) == v && show v == show xs)
  , ("compare", compare v (G.reverse v) == compare xs (reverse xs))
  , ("concat", G.toList (G.concat [v, G.empty, G.snoc v 1 G.++ v]) == xs ++ xs ++ [1] ++ xs)
  , ("folds", (G.foldr (-) 1 v, G.foldr' (-) 1 v, G.foldl (-) 1 v) == (foldr (-) 1 xs, foldr (-) 1 xs, foldl (-) 1 xs))
  , ("folds1", null xs || (G.foldr1 (-) v, G.foldr1' (-) v, G.minimum v) == (foldr1 (-) xs, foldr1 (-) xs, minimum xs))
  , ("best", null xs || Just (G.maxIndex v) == elemIndex (maximum xs) xs && G.minimumBy (comparing abs) v == head (sortOn abs xs))
  , ("scanr", G.toList (G.scanr (-) 1 v) == scanr (-) 1 xs && G.toList (G.prescanr (-) 1 v) == tail (scanr (-) 1 xs))
  , ("iscanr", G.toList (G.iscanr (\i x t -> i * x - t) 1 v) == scanr (-) 1 (zipWith (*) [0 ..] xs))
  , ("partition", both (G.partition even v) == partition even xs && both (G.span even v) == span even xs)
  , ("either", both (G.partitionWith (\x -> if even x then Left x else Right x) v) == partition even xs)
  , ("uniq", G.toList (G.uniq v) == map head (group xs))
  , ("search", (G.findIndex (> 3) v, G.find (> 3) v, G.toList (G.elemIndices 2 v)) == (findIndex (> 3) xs, find (> 3) xs, elemIndices 2 xs))
  , ("update", G.toList (G.accum (+) (v G.// [(i, 0) | i <- take 1 places]) (zip places xs)) == take 1 xs ++ map (* 2) (drop 1 xs))
  , ("backpermute", G.backpermute v (G.fromList (reverse places)) == G.reverse v)
  , ("construct", G.toList (G.constructN size ((+ 1) . G.sum) `asTypeOf` v) == take size (iterate (* 2) 1))
  , ("unfold", G.unfoldrN 4 uncons xs == G.take 4 v && G.unfoldr uncons xs == v && G.fromListN 3 xs == G.take 3 v)
  , ("iterate", G.iterateNM size (Just . (* 3)) 1 == Just (G.iterateN size (* 3) 1 `asTypeOf` v))
  , ("branching", size > 4 || map G.toList (G.filterM (const [True, False]) v) == filterM (const [True, False]) xs)
  , ("move", null xs || G.toList (G.modify (\m -> M.move (M.tail m) (M.init m)) v) == take 1 xs ++ init xs)
  , ("grow", G.toList (G.create (G.thaw v >>= (`M.grow` 2) >>= \m -> m <$ M.set (M.drop size m) 9) `asTypeOf` v) == xs ++ [9, 9])
  , ("permutation", size > 5 || G.toList (G.modify (void . M.nextPermutation) v) == fromMaybe xs (find (> xs) (sort (permutations xs))))
  ]
  where
    xs = G.toList v
    size = G.length v
    places = [0 .. size - 1]
    both (one, other) = (G.toList one, G.toList other)

rejected :: IO a -> IO Bool
rejected action = (False <$ action) `catch` \(ErrorCall _) -> return True

main :: IO ()
main = do
  print (concatMap (streamed (\xs -> U.generate (length xs) (xs !!))) samples)
  print (concatMap (streamed (U.unfoldr uncons)) samples)
  print (concatMap (streamed (U.concatMap U.singleton . U.fromList)) samples)
  print (concat [stored (V.fromList xs) ++ stored (U.fromList xs) ++ stored (S.fromList xs) ++ stored (P.fromList xs) | xs <- samples])
  let v = U.fromList [1, 2, 3 :: Int]
  m <- U.thaw v
  print =<< mapM rejected
    [ void (evaluate (v U.! 3)), void (evaluate (v U.! (-1))), void (evaluate (U.slice 2 maxBound v))
    , void (evaluate (v U.// [(3, 0)])), void (evaluate (U.backpermute v v)), void (evaluate (U.maximum (U.drop 3 v)))
    , M.write m 3 0, M.swap m 0 3, M.copy m m, void (M.grow m (-1)), void (M.new maxBound `asTypeOf` return m) ]
  print (U.unzip3 (U.zip3 v (U.fromList "abcd") (U.map even v)), V.fromList [1, 2 :: Int] >>= \n -> V.replicate n n)
  print (U.enumFromStepN 0 (0.1 :: Double) 4, U.enumFromTo 'a' 'e', U.enumFromTo (maxBound - 1) (maxBound :: Int))
