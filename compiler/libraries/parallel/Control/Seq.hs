-- | Sequential strategies: how much of a value to evaluate.
module Control.Seq
  ( Strategy, using, withStrategy, r0, rseq, rdeepseq
  , seqList, seqListN, seqListNth, seqFoldable, seqMap, seqArray, seqArrayBounds
  , seqTuple2, seqTuple3, seqTuple4, seqTuple5, seqTuple6, seqTuple7, seqTuple8, seqTuple9
  ) where

import Control.DeepSeq
import qualified Data.Map as Map
import GHC.Arr (Array, bounds)

infixl 0 `using`

type Strategy a = a -> ()

using :: a -> Strategy a -> a
x `using` strategy = strategy x `seq` x

withStrategy :: Strategy a -> a -> a
withStrategy = flip using

r0, rseq :: Strategy a
r0 _ = ()
rseq = rwhnf

rdeepseq :: NFData a => Strategy a
rdeepseq = rnf

seqFoldable :: Foldable t => Strategy a -> Strategy (t a)
seqFoldable element = foldr (seq . element) ()

seqList :: Strategy a -> Strategy [a]
seqList = seqFoldable

seqListN, seqListNth :: Int -> Strategy a -> Strategy [a]
seqListN count element = seqList element . take count
seqListNth position element = seqListN 1 element . drop position

seqMap :: Strategy k -> Strategy v -> Strategy (Map.Map k v)
seqMap key value = seqList (seqTuple2 key value) . Map.toList

seqArray :: Strategy a -> Strategy (Array i a)
seqArray = seqFoldable

seqArrayBounds :: Strategy i -> Strategy (Array i a)
seqArrayBounds index = seqTuple2 index index . bounds

seqTuple2 :: Strategy a -> Strategy b -> Strategy (a, b)
seqTuple2 sa sb (a, b) = sa a `seq` sb b

seqTuple3 :: Strategy a -> Strategy b -> Strategy c -> Strategy (a, b, c)
seqTuple3 sa sb sc (a, b, c) = sa a `seq` sb b `seq` sc c

seqTuple4 :: Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy (a, b, c, d)
seqTuple4 sa sb sc sd (a, b, c, d) = sa a `seq` sb b `seq` sc c `seq` sd d

seqTuple5 :: Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy (a, b, c, d, e)
seqTuple5 sa sb sc sd se (a, b, c, d, e) = sa a `seq` sb b `seq` sc c `seq` sd d `seq` se e

seqTuple6 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy (a, b, c, d, e, f)
seqTuple6 sa sb sc sd se sf (a, b, c, d, e, f) = sa a `seq` sb b `seq` sc c `seq` sd d `seq` se e `seq` sf f

seqTuple7 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g ->
  Strategy (a, b, c, d, e, f, g)
seqTuple7 sa sb sc sd se sf sg (a, b, c, d, e, f, g) =
  sa a `seq` sb b `seq` sc c `seq` sd d `seq` se e `seq` sf f `seq` sg g

seqTuple8 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g -> Strategy h ->
  Strategy (a, b, c, d, e, f, g, h)
seqTuple8 sa sb sc sd se sf sg sh (a, b, c, d, e, f, g, h) =
  sa a `seq` sb b `seq` sc c `seq` sd d `seq` se e `seq` sf f `seq` sg g `seq` sh h

seqTuple9 ::
  Strategy a -> Strategy b -> Strategy c -> Strategy d -> Strategy e -> Strategy f -> Strategy g -> Strategy h ->
  Strategy i -> Strategy (a, b, c, d, e, f, g, h, i)
seqTuple9 sa sb sc sd se sf sg sh si (a, b, c, d, e, f, g, h, i) =
  sa a `seq` sb b `seq` sc c `seq` sd d `seq` se e `seq` sf f `seq` sg g `seq` sh h `seq` si i
