-- Nothing is evaluated ahead of an effect, a guard, or the match that tells its type.
-- ghc: -O2 lets some imprecise exceptions overtake effects
{-# LANGUAGE BangPatterns, MagicHash, UnboxedTuples, UnboxedSums, GADTs, ImplicitParams, RankNTypes, TypeFamilies, ScopedTypeVariables #-}
import Control.Exception
import Control.Monad
import Control.Monad.ST
import Control.Monad.ST.Unsafe
import Control.Concurrent
import Control.Concurrent.STM
import Data.IORef
import Data.STRef
import Data.Array.ST
import Data.Array.Unboxed
import Data.Dynamic
import Data.Typeable
import Debug.Trace
import GHC.Exts
import GHC.IO (IO(..))
import System.Environment
import System.Exit
import System.IO.Unsafe
import System.Mem
import System.Mem.StableName
import Unsafe.Coerce
import Foreign (alloca, peek, poke)

t :: Show a => String -> IO a -> IO ()
t name a = (a >>= \x -> putStrLn (name ++ " " ++ show x)) `catch` \(e :: SomeException) -> putStrLn (name ++ " threw " ++ takeWhile (/= '\n') (show e))
{-# NOINLINE f1 #-}
f1 :: Int -> Int -> IO Int
f1 a b = do { when (a > 0) (throwIO Overflow); pure $! b + 1 }
{-# NOINLINE f2 #-}
f2 :: IORef Int -> Int -> IO Int
f2 r b = do { writeIORef r 7; _ <- evaluate b; pure $! b + 1 }
{-# NOINLINE f3 #-}
f3 :: Int -> Int -> STM Int
f3 a b = do { when (a > 0) retry; pure $! b + 1 }
{-# NOINLINE f4 #-}
f4 :: Int -> Int -> IO Int
f4 a b = do { when (a > 0) (exitWith (ExitFailure 3)); pure $! b + 1 }
{-# NOINLINE f6 #-}
f6 :: MVar () -> Int -> IO Int
f6 m b = do { takeMVar m; pure $! b + 1 }
{-# NOINLINE f7 #-}
f7 :: Int -> IO Int
f7 b = (pure $! b + 1) `catch` \(ErrorCall _) -> pure 0
{-# NOINLINE f8 #-}
f8 :: IORef Int -> Int -> IO Int
f8 r b = do { modifyIORef r (+ 1); v <- readIORef r; if v > 100 then pure b else error "mine" }
{-# NOINLINE f9 #-}
f9 :: IORef Int -> Int -> IO ()
f9 r n = forM_ [3, 2 .. 0] $ \i -> writeIORef r $! 100 `div` (i * n)
{-# NOINLINE f10 #-}
f10 :: IO () -> Int -> IO Int
f10 act b = act >> (pure $! b + 1)
{-# NOINLINE f11 #-}
f11 :: Int -> Int -> STM Int
f11 a b = do { when (a > 0) (throwSTM Overflow); pure $! b + 1 }
{-# NOINLINE fresh #-}
fresh :: Int -> Int
fresh k = runST (do { r <- newSTRef 0; modifySTRef r (+ k); readSTRef r })
{-# NOINLINE arr #-}
arr :: Int -> UArray Int Int
arr k = runSTUArray (do { a <- newArray (0, 2) 0; writeArray a 1 k; pure a })
data T a where { TI :: T Int; TD :: T Double; TP :: T (Int, Int); TF :: T (Int -> Int) }
{-# NOINLINE g1 #-}
g1 :: T a -> a -> Int
g1 w !x = let i = case w of { TI -> x + 1; TD -> round x; TP -> fst x; TF -> x 1 } in length [i, i] + i
{-# NOINLINE g2 #-}
g2 :: T a -> Int -> a
g2 TI n = n + 1
g2 TD n = fromIntegral n
g2 TP n = (n, n)
g2 TF n = (+ n)
{-# NOINLINE g3 #-}
g3 :: Typeable a => a -> Maybe Int
g3 !x = (+ 1) <$> cast x
type family F a where { F Int = Double; F Bool = (Int, Int) }
data W a where { WI :: W Int; WB :: W Bool }
{-# NOINLINE g4 #-}
g4 :: W a -> F a -> Double
g4 WI x = x + 1
g4 WB (a, b) = fromIntegral (a + b)
{-# NOINLINE g5 #-}
g5 :: Bool -> Any -> [Int]
g5 c !x = let y = unsafeCoerce x + (1 :: Int) in if c then [y, y] else []
{-# NOINLINE sumU #-}
sumU :: (# Int | Double# | (# #) #) -> Int
sumU (# a | | #) = a
sumU (# | d | #) = round (D# d)
sumU _ = 0
{-# NOINLINE mkU #-}
mkU :: Int -> (# Int | Double# | (# #) #)
mkU 0 = (# 1 | | #)
mkU 1 = (# | 2.0## | #)
mkU _ = (# | | (# #) #)
{-# NOINLINE imp #-}
imp :: (?k :: Double) => Int -> Double
imp n = if n == 0 then ?k else imp (n - 1)
{-# NOINLINE guardDiv #-}
guardDiv :: Int -> Int -> [Int]
guardDiv a@(I# x) b@(I# y) = let q = I# (quotInt# x y) in if b == 0 then [] else [q, q]
data Color = R | G | B deriving (Show, Enum, Eq, Ord)
{-# NOINLINE col #-}
col :: Int -> Maybe Color
col !n = let c = toEnum n in if n < 3 then Just c else Nothing
{-# NOINLINE col2 #-}
col2 :: Int -> [Color]
col2 (I# n) = let c = tagToEnum# n :: Color in if isTrue# (n <# 3#) then [c, c] else []
{-# NOINLINE zeros #-}
zeros :: Double -> [Double]
zeros x = [x + 0, x * 0, 0 - x, x * 1, if x == 0 then x else 1, case x of { 0 -> 1 / x; _ -> 2 }, min x 0, max 0 x, min 0 x]
main = do
  n <- (+ 1) . length <$> getArgs
  let bad = error "bad" :: Int
  r <- newIORef 0
  t "f1" (f1 n bad); t "f2" (f2 r bad); t "r" (readIORef r); t "f3" (atomically (f3 n bad `orElse` pure 5)); t "f4" (f4 n bad)
  t "f6" (newEmptyMVar >>= \m -> f6 m bad); t "f7" (f7 bad); t "f8" (f8 r bad); t "r" (readIORef r)
  t "f9" (f9 r n); t "r" (readIORef r); t "f10" (f10 (throwIO Overflow) bad); t "f11" (atomically (f11 n bad))
  t "fresh" (pure (map fresh [n, 2, 3])); t "arr" (pure (map (elems . arr) [n, 2]))
  t "g1" (pure [g1 TI n, g1 TD 2.5, g1 TP (n, 2), g1 TF (+ n)]); t "g2" (pure (g2 TI n, g2 TD n, g2 TP n, g2 TF n 1))
  t "g3" (pure [g3 n, g3 (2.5 :: Double), g3 "x", g3 not]); t "g4" (pure [g4 WI 1.5, g4 WB (n, 2)])
  t "g5" (pure [g5 True (unsafeCoerce n), g5 False (unsafeCoerce ()), g5 False (unsafeCoerce not)])
  t "sum" (pure [sumU (mkU k) | k <- [0 .. n + 1]]); t "imp" (pure [let ?k = 0 in imp n, let ?k = -0.0 in imp n, let ?k = 1.00000001 in imp n, let ?k = 1.00000002 in imp n])
  t "div" (pure [guardDiv 7 (n - 1), guardDiv 7 n]); t "col" (pure (col n, col (n + 1000000), col2 n, col2 (n + 100000000)))
  t "zeros" (pure (zeros (negate (fromIntegral (n - 1))), zeros (0 / fromIntegral (n - 1))))
  t "peek" (alloca $ \p -> do { poke p n; a <- peek p; poke p (n + 1); b <- peek p; pure (a, b) })
  t "names" (do { let {x = Just n}; a <- makeStableName $! x; b <- makeStableName $! x; pure (a == b) })
  t "refs" (do { a <- newIORef n; b <- newIORef n; pure (a == b) })
  t "interleave" (do { x <- unsafeInterleaveIO (readIORef r); writeIORef r 55; pure $! x + 1 })
  t "interleave2" (do { x <- unsafeInterleaveST (pure ()) `seq` unsafeInterleaveIO (readIORef r); modifyIORef r (+ 1); writeIORef r 66; _ <- evaluate x; writeIORef r 77; pure x })
  t "lazyST" (pure (runST (do { v <- newSTRef n; x <- unsafeInterleaveST (readSTRef v); writeSTRef v 9; pure $! x + 1 })))
