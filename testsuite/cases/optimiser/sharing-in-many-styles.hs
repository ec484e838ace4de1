-- Each line gives a result, and how often `work` ran for it: as often as the program is written to run it.
{-# LANGUAGE BangPatterns, ImplicitParams, RankNTypes, MagicHash #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Control.Monad.State.Strict
import Control.Monad.Reader
import Data.Function
import Data.IORef
import Data.List
import Data.STRef
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector as V
import System.Environment
import System.IO.Unsafe

{-# NOINLINE counter #-}
counter :: IORef Int
counter = unsafePerformIO (newIORef 0)

{-# NOINLINE work #-}
work :: Int -> Int
work x = unsafePerformIO (modifyIORef' counter (+ 1) >> pure (x + 1))

{-# NOINLINE many #-}
many :: (Int -> Int) -> Int
many f = f 1 + f 2 + f 3 + f 4

staged :: Int -> Int -> Int
staged n = let t = work n in \x -> x + t
stagedCase :: Int -> Int -> Int
stagedCase n = case work n of { 0 -> id; t -> (+ t) }
compile :: [Int] -> Int -> Int
compile [] = id
compile (x : xs) = let k = compile xs; t = work x in \y -> k (y + t)
data E = N Int | A E E | X
closure :: E -> Int -> Int
closure (N n) = const (work n)
closure X = id
closure (A a b) = let f = closure a; g = closure b in \x -> f x + g x
memo :: Int -> Int
memo = (table !!) where table = map work [0 ..]
memo2 :: Int -> Int
memo2 = (map work [0 ..] !!)
class Sized a where size :: a -> Int
instance Sized Int where size = let t = work 77 in \x -> x + t
reader' :: Int -> Reader Int Int
reader' n = let t = work n in asks (+ t)
state' :: Int -> State Int ()
state' n = let t = work n in modify' (+ t)
{-# NOINLINE thrice #-}
thrice :: Monad m => m a -> m a
thrice a = a >> a >> a
folded :: [Int] -> Int -> Int
folded = foldr (\x k -> let t = work x in \y -> k (y + t)) id
pick :: Int -> Int -> Int
pick n | work n > 3 = (+ 1) | otherwise = (* 2)
loopy :: Int -> Int -> Int
loopy n = go n where go 0 = id; go k = if work k > 0 then go (k - 1) else negate
{-# NOINLINE section #-}
section :: Int -> Int -> Int
section n = (+ work n)

tests :: Int -> [(String, IO Int)]
tests n =
  [ p "staged" (many (staged n)), p "case" (many (stagedCase n)), p "compile" (many (compile [n, 2, 3]))
  , p "closure" (many (closure (A (N n) (A X (N 2))))), p "memo" (many memo + many (memo . (+ (n - 5))))
  , p "memo2" (many memo2 + many (memo2 . (+ (n - 5)))), p "method" (many size)
  , p "reader" (many (runReader (reader' n))), p "state" (execState (thrice (state' n)) 0)
  , p "state-rep" (execState (replicateM_ 5 (state' (n + 1))) 0)
  , p "folded" (many (folded [n, 1, 2])), p "pick" (many (pick n)), p "loopy" (many (loopy n)), p "section" (many (section n))
  , p "map-pap" (sum (map (staged (n + 2)) [1 .. 9]))
  , p "inner-list" (let ys = map work [1 .. n] in sum [x + y | x <- [1 .. 4], y <- ys])
  , p "twice" (let ys = map work [2 .. n] in sum ys + length (filter even ys))
  , p "zip-self" (let ys = map work [3 .. n] in sum (zipWith (+) ys (tail ys)))
  , p "replicate" (sum (replicate 5 (work (n + 9))))
  , p "repeat" (sum (take 5 (repeat (work (n + 10)))))
  , p "cycle" (sum (take 20 (cycle (map work [n, n + 1]))))
  , p "foldl-free" (let t = work (n + 11) in foldl' (\a x -> a + x * t) 0 [1 .. n])
  , p "foldl-lazy" (let t = work (n + 12) in foldl' (\a x -> if x > 2 then a + t else a) 0 [1 .. n])
  , p "iterate" (sum (take 4 (iterate work n)))
  , p "scanl" (sum (scanl (\a x -> work (a + x)) 0 [1 .. n]))
  , p "filter-map" (sum (filter even (map work [1 .. n + 1])))
  , p "vec-rep" (U.sum (U.replicate 5 (work (n + 13))))
  , p "vec-inner" (let v = U.map work (U.enumFromN 1 n) in U.sum (U.concatMap (\i -> U.map (+ i) v) (U.enumFromN 1 4)))
  , p "vec-index" (let v = U.generate n work in sum [v U.! (i `mod` 2) | i <- [1 .. 9]])
  , p "vec-boxed" (let v = V.generate n work in V.sum (V.zipWith (+) v v))
  , p "st" (let t = work (n + 14) in runST (do r <- newSTRef 0; forM_ [1 .. n] (\_ -> modifySTRef r (+ t)); readSTRef r))
  , ("io-forM", let t = work (n + 15) in do r <- newIORef 0; forM_ [1 .. n] (\i -> when (i > 1) (modifyIORef' r (+ t))); readIORef r)
  , ("io-thrice", do r <- newIORef 0; let {t = work (n + 17)}; thrice (modifyIORef' r (+ t)); readIORef r)
  , ("io-let", do r <- newIORef 0; let {t = work (n + 19); a = modifyIORef' r (+ t)}; a; a; thrice a; readIORef r)
  , ("io-fix", do r <- newIORef 0; let {t = work (n + 20)}; fix (\loop -> modifyIORef' r (+ t) >> readIORef r >>= \v -> when (v < 200) loop); readIORef r)
  , ("io-when", do r <- newIORef 0; let {t = work (n + 22)}; replicateM_ 4 (when (n > 2) (modifyIORef' r (+ t))); readIORef r)
  , ("io-forever", do r <- newIORef 0; let {t = work (n + 23)}; _ <- try (forever (modifyIORef' r (+ t) >> readIORef r >>= \v -> when (v > 200) (throwIO Overflow))) :: IO (Either ArithException ()); readIORef r)
  , ("io-stored", do r <- newIORef 0; let {t = work (n + 24)}; s <- newIORef (modifyIORef' r (+ t)); replicateM_ 3 (join (readIORef s)); readIORef r)
  ]
  where p name x = (name, evaluate x)

main = do
  n <- (+ 5) . length <$> getArgs
  forM_ (tests n) $ \(name, test) -> do
    writeIORef counter 0
    r <- test >>= evaluate
    c <- readIORef counter
    putStrLn (unwords [name, show r, show c])
