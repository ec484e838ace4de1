{-# LANGUAGE DerivingStrategies #-}

-- | Evaluation strategies. Programs run on one core, so what would be sparked is left to be evaluated on demand.
module Control.Parallel.Strategies
  ( Strategy, using, withStrategy, usingIO, withStrategyIO, dot, r0, rseq, rdeepseq, rpar, rparWith
  , evalSeq, SeqStrategy, evalTraversable, parTraversable
  , evalList, parList, evalListN, parListN, evalListNth, parListNth, evalListSplitAt, parListSplitAt
  , parListChunk, parMap, evalBuffer, parBuffer
  , evalTuple2, evalTuple3, evalTuple4, evalTuple5, evalTuple6, evalTuple7, evalTuple8, evalTuple9
  , parTuple2, parTuple3, parTuple4, parTuple5, parTuple6, parTuple7, parTuple8, parTuple9
  , ($|), ($||), (.|), (.||), (-|), (-||), Eval, parEval, runEval, runEvalIO
  , Done, demanding, sparking, (>|), (>||), rwhnf, unEval
  , seqTraverse, parTraverse, seqList, seqPair, parPair, seqTriple, parTriple, NFData
  ) where

import Control.Applicative (liftA2)
import Control.DeepSeq (NFData, force)
import Control.Exception (evaluate)
import Control.Monad.Fix
import Control.Parallel
import System.IO.Unsafe (unsafeDupablePerformIO)

infixr 9 `dot`, .|, .||
infixl 9 -|, -||
infixl 6 $|, $||
infixr 3 >||
infixr 2 >|
infixl 0 `using`, `usingIO`, `demanding`, `sparking`

-- | Orders evaluations.
newtype Eval a = Eval {runEvalIO :: IO a}
  deriving newtype (Functor, Applicative, Monad, MonadFix)

type Strategy a = a -> Eval a

type SeqStrategy a = a -> ()

runEval, unEval :: Eval a -> a
runEval = unsafeDupablePerformIO . runEvalIO
unEval = runEval

using :: a -> Strategy a -> a
x `using` strategy = runEval (strategy x)

withStrategy :: Strategy a -> a -> a
withStrategy = flip using

usingIO :: a -> Strategy a -> IO a
x `usingIO` strategy = runEvalIO (strategy x)

withStrategyIO :: Strategy a -> a -> IO a
withStrategyIO = flip usingIO

dot :: Strategy a -> Strategy a -> Strategy a
second `dot` first = second . withStrategy first

r0, rseq, rwhnf, rpar :: Strategy a
r0 = return
rseq = Eval . evaluate
rwhnf = rseq
rpar = return

rdeepseq :: NFData a => Strategy a
rdeepseq = rseq . force

parEval :: Eval a -> Eval a
parEval = return . runEval

rparWith :: Strategy a -> Strategy a
rparWith strategy = parEval . strategy

evalSeq :: SeqStrategy a -> Strategy a
evalSeq strategy x = x <$ rseq (strategy x)

evalTraversable, parTraversable, seqTraverse, parTraverse :: Traversable t => Strategy a -> Strategy (t a)
evalTraversable = traverse
parTraversable = traverse . rparWith
seqTraverse = evalTraversable
parTraverse = parTraversable

evalList, parList, seqList :: Strategy a -> Strategy [a]
evalList = evalTraversable
parList = parTraversable
seqList = evalList

evalListSplitAt, parListSplitAt :: Int -> Strategy [a] -> Strategy [a] -> Strategy [a]
evalListSplitAt count onFront onBack xs =
  let (front, back) = splitAt count xs in liftA2 (++) (onFront front) (onBack back)
parListSplitAt count onFront onBack = evalListSplitAt count (rparWith onFront) (rparWith onBack)

evalListN, parListN, evalListNth, parListNth, parListChunk, evalBuffer, parBuffer :: Int -> Strategy a -> Strategy [a]
evalListN count element = evalListSplitAt count (evalList element) r0
parListN count = evalListN count . rparWith
evalListNth position element = evalListSplitAt position r0 (evalListN 1 element)
parListNth position = evalListNth position . rparWith
parListChunk size element xs
  | size <= 1 = parList element xs
  | otherwise = concat <$> parList (evalList element) (chunks xs)
  where
    chunks [] = []
    chunks rest = let (chunk, later) = splitAt size rest in chunk : chunks later
evalBuffer size element xs = return (ahead results (foldr seq (drop size results) (take size results)))
  where
    results = map (withStrategy element) xs
    ahead (y : ys) (z : zs) = z `pseq` (y : ahead ys zs)
    ahead ys _ = ys
parBuffer _ element = return . map (withStrategy element)

parMap :: Strategy b -> (a -> b) -> [a] -> [b]
parMap element f = withStrategy (parList element) . map f

($|), ($||) :: (a -> b) -> Strategy a -> a -> b
(f $| strategy) x = let y = x `using` strategy in y `pseq` f y
f $|| strategy = f . withStrategy strategy

(.|), (.||) :: (b -> c) -> Strategy b -> (a -> b) -> a -> c
(f .| strategy) g = (f $| strategy) . g
(f .|| strategy) g = (f $|| strategy) . g

(-|), (-||) :: (a -> b) -> Strategy b -> (b -> c) -> a -> c
(f -| strategy) g = (g .| strategy) f
(f -|| strategy) g = (g .|| strategy) f

type Done = ()

demanding, sparking :: a -> Done -> a
demanding = flip pseq
sparking = flip par

(>|), (>||) :: Done -> Done -> Done
(>|) = seq
(>||) = par

seqPair, parPair :: Strategy a -> Strategy b -> Strategy (a, b)
seqPair = evalTuple2
parPair = parTuple2

seqTriple, parTriple :: Strategy a -> Strategy b -> Strategy c -> Strategy (a, b, c)
seqTriple = evalTuple3
parTriple = parTuple3

evalTuple2, parTuple2 :: Strategy a -> Strategy b -> Strategy (a, b)
evalTuple2 sa sb (a, b) = (,) <$> sa a <*> sb b
parTuple2 sa sb (a, b) = return (using a sa, using b sb)

evalTuple3, parTuple3 :: Strategy a -> Strategy b -> Strategy c -> Strategy (a, b, c)
evalTuple3 sa sb sc (a, b, c) = (,,) <$> sa a <*> sb b <*> sc c
parTuple3 sa sb sc (a, b, c) = return (using a sa, using b sb, using c sc)

evalTuple4, parTuple4 :: Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy (a, b, c, d)
evalTuple4 sa sb sc sd (a, b, c, d) = (,,,) <$> sa a <*> sb b <*> sc c <*> sd d
parTuple4 sa sb sc sd (a, b, c, d) = return (using a sa, using b sb, using c sc, using d sd)

evalTuple5, parTuple5 :: Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy (a, b, c, d, e)
evalTuple5 sa sb sc sd se (a, b, c, d, e) = (,,,,) <$> sa a <*> sb b <*> sc c <*> sd d <*> se e
parTuple5 sa sb sc sd se (a, b, c, d, e) = return (using a sa, using b sb, using c sc, using d sd, using e se)

evalTuple6, parTuple6 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy (a, b, c, d, e, f)
evalTuple6 sa sb sc sd se sf (a, b, c, d, e, f) = (,,,,,) <$> sa a <*> sb b <*> sc c <*> sd d <*> se e <*> sf f
parTuple6 sa sb sc sd se sf (a, b, c, d, e, f) =
  return (using a sa, using b sb, using c sc, using d sd, using e se, using f sf)

evalTuple7, parTuple7 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g ->
  Strategy (a, b, c, d, e, f, g)
evalTuple7 sa sb sc sd se sf sg (a, b, c, d, e, f, g) =
  (,,,,,,) <$> sa a <*> sb b <*> sc c <*> sd d <*> se e <*> sf f <*> sg g
parTuple7 sa sb sc sd se sf sg (a, b, c, d, e, f, g) =
  return (using a sa, using b sb, using c sc, using d sd, using e se, using f sf, using g sg)

evalTuple8, parTuple8 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g -> Strategy h ->
  Strategy (a, b, c, d, e, f, g, h)
evalTuple8 sa sb sc sd se sf sg sh (a, b, c, d, e, f, g, h) =
  (,,,,,,,) <$> sa a <*> sb b <*> sc c <*> sd d <*> se e <*> sf f <*> sg g <*> sh h
parTuple8 sa sb sc sd se sf sg sh (a, b, c, d, e, f, g, h) =
  return (using a sa, using b sb, using c sc, using d sd, using e se, using f sf, using g sg, using h sh)

evalTuple9, parTuple9 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g -> Strategy h ->
  Strategy i -> Strategy (a, b, c, d, e, f, g, h, i)
evalTuple9 sa sb sc sd se sf sg sh si (a, b, c, d, e, f, g, h, i) =
  (,,,,,,,,) <$> sa a <*> sb b <*> sc c <*> sd d <*> se e <*> sf f <*> sg g <*> sh h <*> si i
parTuple9 sa sb sc sd se sf sg sh si (a, b, c, d, e, f, g, h, i) =
  return (using a sa, using b sb, using c sc, using d sd, using e se, using f sf, using g sg, using h sh, using i
    si)
