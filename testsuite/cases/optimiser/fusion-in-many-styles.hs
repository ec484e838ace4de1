-- max-alloc: 200000
-- ghc: misses the bound
-- Pipelines and loops in many styles. Each takes about a million steps, and none allocates.
{-# LANGUAGE BangPatterns, ExistentialQuantification, FlexibleContexts, RecordWildCards #-}
import Control.Monad
import Control.Monad.ST
import Control.Monad.Reader
import Control.Monad.State.Strict
import Control.Monad.Except
import Control.Monad.Cont
import Control.Monad.Trans.Maybe
import Control.Monad.RWS.Strict
import Data.Bits
import Data.Char
import Data.Complex
import Data.Foldable
import Data.IORef
import Data.Int
import Data.List
import Data.Maybe
import Data.Monoid
import Data.STRef
import Data.Word
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M
import qualified Data.Vector as V
import System.Environment
import Control.Exception

data P = P {px :: !Double, py :: !Double, steps :: !Int}
data L = L Int Int
data Step s a = Done | Skip s | Yield a s
data Stream a = forall s. Stream (s -> Step s a) s
sFrom a b = Stream (\i -> if i > b then Done else Yield i (i + 1)) (a :: Int)
sMap f (Stream n s) = Stream (\x -> case n x of {Done -> Done; Skip t -> Skip t; Yield a t -> Yield (f a) t}) s
sFilter p (Stream n s) = Stream (\x -> case n x of {Done -> Done; Skip t -> Skip t; Yield a t -> if p a then Yield a t else Skip t}) s
sAppend (Stream n s) (Stream m t) = Stream step (Left s) where
  step (Left x) = case n x of {Done -> Skip (Right t); Skip y -> Skip (Left y); Yield a y -> Yield a (Left y)}
  step (Right x) = case m x of {Done -> Done; Skip y -> Skip (Right y); Yield a y -> Yield a (Right y)}
sZip f (Stream n s) (Stream m t) = Stream step (s, t, Nothing) where
  step (x, y, Nothing) = case n x of {Done -> Done; Skip z -> Skip (z, y, Nothing); Yield a z -> Skip (z, y, Just a)}
  step (x, y, Just a) = case m y of {Done -> Done; Skip z -> Skip (x, z, Just a); Yield b z -> Yield (f a b) (x, z, Nothing)}
sSum (Stream n s) = go 0 s where go !acc x = case n x of {Done -> acc :: Int; Skip t -> go acc t; Yield a t -> go (acc + a) t}
safeDiv :: Int -> Int -> Either String Int
safeDiv _ 0 = Left "zero"
safeDiv a b = Right (a `div` b)
collatz :: Int -> Int
collatz = length . takeWhile (/= 1) . iterate (\x -> if even x then x `div` 2 else 3 * x + 1)
digits :: Int -> [Int]
digits = unfoldr (\x -> if x == 0 then Nothing else Just (x `mod` 10, x `div` 10))
newtype Parser a = Parser {runParser :: Int -> Maybe (a, Int)}
instance Functor Parser where fmap = liftM
instance Applicative Parser where {pure x = Parser (\i -> Just (x, i)); (<*>) = ap}
instance Monad Parser where p >>= f = Parser (\i -> runParser p i >>= \(a, j) -> runParser (f a) j)
item :: Parser Int
item = Parser (\i -> if i < 0 then Nothing else Just (i * 2, i + 1))
tick :: MonadState Int m => Int -> m ()
tick k = modify' (+ k)

tests :: [(String, Int -> IO Int)]
tests =
  [ p "step-enum" $ \n -> sum [x * x | x <- [1, 3 .. n]]
  , p "down" $ \n -> sum (map (* 2) [n, n - 1 .. 1])
  , p "zip3" $ \n -> sum (zipWith3 (\a b c -> a * b + c) [1 .. n] [2 ..] [n, n - 1 ..])
  , p "zip-filter" $ \n -> sum (zipWith (*) (filter even [1 .. n]) (filter odd [1 .. n]))
  , p "zip-map" $ \n -> sum [a * b | (a, b) <- zip (map (+ 1) [1 .. n]) (map (* 2) [1 .. n])]
  , p "zip-zip" $ \n -> sum [a * b + c | (a, (b, c)) <- zip [1 .. n] (zip [3 ..] (iterate (+ 2) 1))]
  , p "zip-replicate" $ \n -> sum (zipWith (+) (replicate n 3) (takeWhile (< n) [1 ..]))
  , p "zip-take" $ \n -> sum (zipWith (+) (take n [1 ..]) (take n [5 ..]))
  , p "zip-comp" $ \n -> sum (zipWith (+) [x * 2 | x <- [1 .. n]] [y | y <- [1 .. n], odd y])
  , p "drop" $ \n -> sum (drop 5 [1 .. n])
  , p "dropWhile" $ \n -> sum (dropWhile (< 10) [1 .. n])
  , p "head-drop" $ \n -> head (dropWhile (< n) (iterate (+ 1) 0))
  , p "zip-drop" $ \n -> sum (zipWith (*) (map (+ 1) [1 .. n]) (drop 2 [1 .. n]))
  , p "append" $ \n -> sum ([1 .. n] ++ map negate [1 .. n `div` 2])
  , p "concatMap" $ \n -> sum (concatMap (\x -> [x, x + 1]) [1 .. n])
  , p "concat" $ \n -> length (concat [replicate (x .&. 3) x | x <- [1 .. n]])
  , p "maximum" $ \n -> maximum (map (\x -> x * 7 `mod` 1001) [1 .. n])
  , p "minimumBy" $ \n -> minimumBy (\a b -> compare (a `mod` 77) (b `mod` 77)) [1 .. n]
  , p "mapMaybe" $ \n -> sum (mapMaybe (\x -> if even x then Just (x + 1) else Nothing) [1 .. n])
  , p "catMaybes" $ \n -> sum (catMaybes [if even x then Just x else Nothing | x <- [1 .. n]])
  , p "scanl" $ \n -> maximum (scanl (+) 0 [1 .. n])
  , p "last" $ \n -> last (filter odd [1 .. n])
  , p "index" $ \n -> iterate (\x -> x * 3 `mod` 1001) 1 !! n
  , p "elem" $ \n -> fromEnum (0 `elem` map (+ 1) [1 .. n]) + fromEnum (and [x > 0 | x <- [1 .. n]])
  , p "foldMap" $ \n -> getSum (foldMap Sum [1 .. n])
  , p "foldMap'" $ \n -> getSum (foldMap' Sum [1 .. n])
  , p "pair-fold" $ \n -> uncurry (+) (foldl' (\(!a, !b) x -> (a + x, b + 1)) (0, 0) [1 .. n])
  , p "lazy-pair-fold" $ \n -> uncurry (+) (foldl' (\(a, b) x -> (a + x, b + 1)) (0, 0) [1 .. n])
  , p "lazy-record" $ \n -> case foldl (\(L a b) x -> L (b + x) a) (L 0 0) [1 .. n] of L a b -> a + b
  , p "record" $ \n -> steps (until (\s -> steps s >= n) (\s@P{..} -> s {px = px + py, steps = steps + 1}) (P 0 1 0))
  , p "double-enum" $ \n -> round (sum [1 / x | x <- [1 .. fromIntegral n :: Double]])
  , p "word-enum" $ \n -> fromIntegral (sum [x `xor` 5 | x <- [1 .. fromIntegral n :: Word32]])
  , p "int64-enum" $ \n -> fromIntegral (sum [x | x <- [1 .. fromIntegral n :: Int64], odd x])
  , p "char-enum" $ \n -> length [c | _i <- [1 .. n `div` 26], c <- ['a' .. 'z'], ord c /= _i]
  , p "integer-enum" $ \n -> fromInteger (sum [x * x | x <- [1 .. toInteger n]])
  , p "collatz" $ \n -> maximum (map collatz [1 .. n `div` 100])
  , p "digits" $ \n -> sum (map (sum . digits) [1 .. n `div` 6])
  , p "triples" $ \n -> length [() | let m = n `div` 5000, a <- [1 .. m], b <- [a .. m], c <- [b .. m], a * a + b * b == c * c]
  , p "monad-list" $ \n -> sum (do {x <- [1 .. n `div` 10]; y <- [1 .. 10]; guard (odd (x + y)); return (x * y)})
  , p "applicative" $ \n -> sum ((*) <$> [1 .. n `div` 1000] <*> [1 .. 1000])
  , p "complex" $ \n -> round (realPart (foldl' (\z k -> z * (0.5 :+ 0.1) + fromIntegral k) (0 :: Complex Double) [1 .. n]))
  , p "streams" $ \n -> sSum (sZip (+) (sFilter even (sFrom 1 n)) (sAppend (sFrom 1 9) (sMap (* 2) (sFrom 1 n))))
  , p "either" $ \n -> either length id (foldM (\a x -> (+ a) <$> safeDiv n x >>= \r -> r `seq` pure r) 0 [1 .. n])
  , p "maybe-foldM" $ \n -> fromMaybe 0 (foldM (\a x -> if x < 0 then Nothing else Just (a + x)) 0 [1 .. n])
  , p "parser" $ \n -> maybe 0 fst (runParser (let go 0 !a = pure a; go k a = item >>= \x -> go (k - 1 :: Int) (a + x) in go n 0) 0)
  , p "state-mapM_" $ \n -> execState (mapM_ tick [1 .. n]) 0
  , p "state-replicateM_" $ \n -> execState (replicateM_ n (get >>= \s -> put (s + 2))) 0
  , p "state-record" $ \n -> steps (execState (for_ [1 .. n] (\i -> modify' (\s -> s {px = px s + 1, steps = steps s + i}))) (P 0 0 0))
  , p "except-state" $ \n -> execState (runExceptT (forM_ [1 ..] (\i -> when (i > n) (throwError ()) >> tick i))) 0
  , p "reader-state" $ \n -> execState (runReaderT (forM_ [1 .. n] (\i -> ask >>= \k -> tick (i * k))) 3) 0
  , p "cont" $ \n -> runCont (callCC (\out -> foldM (\ !a i -> if i > n then out a else pure (a + i)) 0 [1 ..])) id
  , p "rws" $ \n -> fst (execRWS (forM_ [1 .. n] (\i -> ask >>= \k -> tick (i * k)) :: RWS Int () Int ()) 2 0)
  , p "stref" $ \n -> runST (do {r <- newSTRef 0; forM_ [1 .. n] (\i -> modifySTRef' r (+ i)); readSTRef r})
  , ("stateT-io", \n -> execStateT (forM_ [1 .. n] tick) 0)
  , ("maybeT-io", \n -> execStateT (runMaybeT (forever (get >>= \s -> guard (s < n) >> tick 1))) 0)
  , ("foldM-io", \n -> foldM (\a i -> pure (a + i)) 0 [1 .. n])
  , ("zipWithM_", \n -> do {v <- M.replicate 8 0; zipWithM_ (\i x -> M.write v (i .&. 7) x) [0 ..] [1 .. n]; M.read v 1})
  , ("for-zip", \n -> do {v <- M.replicate 8 0; forM_ (zip [0 ..] [1 .. n]) (\(i, x) -> M.modify v (+ x) (i .&. 7)); M.read v 1})
  , ("for-nested", \n -> do {v <- M.replicate 8 0; forM_ [1 .. n `div` 1000] (\i -> forM_ [0 .. 999] (\j -> M.modify v (+ i) (j .&. 7))); M.read v 1})
  , ("sequence_", \n -> do {v <- M.replicate 8 0; sequence_ [M.modify v (+ i) (j .&. 7) | i <- [1 .. n `div` 1000], j <- [0 .. 999]]; M.read v 1})
  , p "vec-zip" $ \n -> U.sum (U.zipWith (*) (U.filter even (U.enumFromTo 1 n)) (U.map (+ 1) (U.enumFromN 0 n)))
  , p "vec-generate" $ \n -> U.maximum (U.imap (+) (U.generate n (`mod` 17)))
  , p "vec-boxed" $ \n -> V.foldl' (+) 0 (V.map (* 2) (V.filter odd (V.enumFromN 1 n)))
  , p "vec-append" $ \n -> U.sum (U.enumFromN 1 n U.++ U.replicate n 2)
  , p "vec-concatMap" $ \n -> U.sum (U.concatMap (\i -> U.map (* i) (U.enumFromN i 4)) (U.enumFromN 1 (n `div` 4)))
  , p "vec-concatMap2" $ \n -> U.length (U.concatMap (\i -> U.concatMap (\j -> U.filter even (U.enumFromTo j (i .&. 3))) (U.enumFromN (0 :: Int) 3)) (U.enumFromN 1 (n `div` 4)))
  , p "vec-scan" $ \n -> U.sum (U.takeWhile (>= 0) (U.scanl' (+) 0 (U.iterateN n (+ 1) 1)))
  , p "vec-list" $ \n -> sum (U.toList (U.map (+ 1) (U.enumFromN 1 n))) + U.sum (U.fromList [1 .. n])
  ]
  where p name f = (name, \n -> evaluate (f n))

main :: IO ()
main = do
  n <- (+ 1000000) . length <$> getArgs
  forM_ tests $ \(name, f) -> f n >>= \result -> putStrLn (name ++ " " ++ show result)
