-- | Zipping and unzipping.
module Data.Vector.Internal.Zip
  ( zipWith, izipWith, zip, unzip, zipWith3, izipWith3, zip3, unzip3, zipWith4, izipWith4, zip4, unzip4, zipWith5
  , izipWith5, zip5, unzip5, zipWith6, izipWith6, zip6, unzip6, zipWithM, izipWithM, zipWithM_, izipWithM_
  ) where

import Data.Vector.Generic.Base
import Data.Vector.Internal.Bundle
import Data.Vector.Internal.Stream (Stream)
import Data.Vector.Internal.Stream qualified as S
import Data.Vector.Internal.Transform
import Prelude hiding (map, unzip, unzip3, zip, zip3, zipWith, zipWith3)

infixl 4 `beside`

-- | Applies each function to the element at its position.
beside :: Vector v a => Stream (a -> b) -> v a -> Stream b
beside functions v = S.zipWith id functions (elements v)
{-# INLINE beside #-}

zipWith :: (Vector v a, Vector v b, Vector v c) => (a -> b -> c) -> v a -> v b -> v c
zipWith combine as bs = collect (S.map combine (elements as) `beside` bs)
{-# INLINE zipWith #-}

izipWith :: (Vector v a, Vector v b, Vector v c) => (Int -> a -> b -> c) -> v a -> v b -> v c
izipWith combine as bs = collect (S.imap combine (elements as) `beside` bs)
{-# INLINE izipWith #-}

zip :: (Vector v a, Vector v b, Vector v (a, b)) => v a -> v b -> v (a, b)
zip as bs = zipWith (,) as bs
{-# INLINE zip #-}

unzip :: (Vector v a, Vector v b, Vector v (a, b)) => v (a, b) -> (v a, v b)
unzip v = (map (\(x, _) -> x) v, map (\(_, x) -> x) v)
{-# INLINE unzip #-}

zipWith3 :: (Vector v a, Vector v b, Vector v c, Vector v d) => (a -> b -> c -> d) -> v a -> v b -> v c -> v d
zipWith3 combine as bs cs = collect (S.map combine (elements as) `beside` bs `beside` cs)
{-# INLINE zipWith3 #-}

izipWith3 :: (Vector v a, Vector v b, Vector v c, Vector v d) => (Int -> a -> b -> c -> d) -> v a -> v b -> v c -> v d
izipWith3 combine as bs cs = collect (S.imap combine (elements as) `beside` bs `beside` cs)
{-# INLINE izipWith3 #-}

zip3 :: (Vector v a, Vector v b, Vector v c, Vector v (a, b, c)) => v a -> v b -> v c -> v (a, b, c)
zip3 as bs cs = zipWith3 (,,) as bs cs
{-# INLINE zip3 #-}

unzip3 :: (Vector v a, Vector v b, Vector v c, Vector v (a, b, c)) => v (a, b, c) -> (v a, v b, v c)
unzip3 v = (map (\(x, _, _) -> x) v, map (\(_, x, _) -> x) v, map (\(_, _, x) -> x) v)
{-# INLINE unzip3 #-}

zipWith4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e)
  => (a -> b -> c -> d -> e) -> v a -> v b -> v c -> v d -> v e
zipWith4 combine as bs cs ds = collect (S.map combine (elements as) `beside` bs `beside` cs `beside` ds)
{-# INLINE zipWith4 #-}

izipWith4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e)
  => (Int -> a -> b -> c -> d -> e) -> v a -> v b -> v c -> v d -> v e
izipWith4 combine as bs cs ds = collect (S.imap combine (elements as) `beside` bs `beside` cs `beside` ds)
{-# INLINE izipWith4 #-}

zip4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v (a, b, c, d))
  => v a -> v b -> v c -> v d -> v (a, b, c, d)
zip4 as bs cs ds = zipWith4 (,,,) as bs cs ds
{-# INLINE zip4 #-}

unzip4
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v (a, b, c, d)) => v (a, b, c, d) -> (v a, v b, v c, v d)
unzip4 v =
  ( map (\(x, _, _, _) -> x) v, map (\(_, x, _, _) -> x) v, map (\(_, _, x, _) -> x) v
  , map (\(_, _, _, x) -> x) v )
{-# INLINE unzip4 #-}

zipWith5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f)
  => (a -> b -> c -> d -> e -> f) -> v a -> v b -> v c -> v d -> v e -> v f
zipWith5 combine as bs cs ds es = collect (S.map combine (elements as) `beside` bs `beside` cs `beside` ds `beside` es)
{-# INLINE zipWith5 #-}

izipWith5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f)
  => (Int -> a -> b -> c -> d -> e -> f) -> v a -> v b -> v c -> v d -> v e -> v f
izipWith5 combine as bs cs ds es =
  collect (S.imap combine (elements as) `beside` bs `beside` cs `beside` ds `beside` es)
{-# INLINE izipWith5 #-}

zip5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v (a, b, c, d, e))
  => v a -> v b -> v c -> v d -> v e -> v (a, b, c, d, e)
zip5 as bs cs ds es = zipWith5 (,,,,) as bs cs ds es
{-# INLINE zip5 #-}

unzip5
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v (a, b, c, d, e))
  => v (a, b, c, d, e) -> (v a, v b, v c, v d, v e)
unzip5 v =
  ( map (\(x, _, _, _, _) -> x) v, map (\(_, x, _, _, _) -> x) v, map (\(_, _, x, _, _) -> x) v
  , map (\(_, _, _, x, _) -> x) v, map (\(_, _, _, _, x) -> x) v )
{-# INLINE unzip5 #-}

zipWith6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v g)
  => (a -> b -> c -> d -> e -> f -> g) -> v a -> v b -> v c -> v d -> v e -> v f -> v g
zipWith6 combine as bs cs ds es fs =
  collect (S.map combine (elements as) `beside` bs `beside` cs `beside` ds `beside` es `beside` fs)
{-# INLINE zipWith6 #-}

izipWith6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v g)
  => (Int -> a -> b -> c -> d -> e -> f -> g) -> v a -> v b -> v c -> v d -> v e -> v f -> v g
izipWith6 combine as bs cs ds es fs =
  collect (S.imap combine (elements as) `beside` bs `beside` cs `beside` ds `beside` es `beside` fs)
{-# INLINE izipWith6 #-}

zip6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v (a, b, c, d, e, f))
  => v a -> v b -> v c -> v d -> v e -> v f -> v (a, b, c, d, e, f)
zip6 as bs cs ds es fs = zipWith6 (,,,,,) as bs cs ds es fs
{-# INLINE zip6 #-}

unzip6
  :: (Vector v a, Vector v b, Vector v c, Vector v d, Vector v e, Vector v f, Vector v (a, b, c, d, e, f))
  => v (a, b, c, d, e, f) -> (v a, v b, v c, v d, v e, v f)
unzip6 v =
  ( map (\(x, _, _, _, _, _) -> x) v, map (\(_, x, _, _, _, _) -> x) v, map (\(_, _, x, _, _, _) -> x) v
  , map (\(_, _, _, x, _, _) -> x) v, map (\(_, _, _, _, x, _) -> x) v, map (\(_, _, _, _, _, x) -> x) v )
{-# INLINE unzip6 #-}

zipWithM :: (Monad m, Vector v a, Vector v b, Vector v c) => (a -> b -> m c) -> v a -> v b -> m (v c)
zipWithM combine as bs = performing (S.map combine (elements as) `beside` bs)
{-# INLINE zipWithM #-}

izipWithM :: (Monad m, Vector v a, Vector v b, Vector v c) => (Int -> a -> b -> m c) -> v a -> v b -> m (v c)
izipWithM combine as bs = performing (S.imap combine (elements as) `beside` bs)
{-# INLINE izipWithM #-}

zipWithM_ :: (Monad m, Vector v a, Vector v b) => (a -> b -> m c) -> v a -> v b -> m ()
zipWithM_ combine as bs = performing_ (S.map combine (elements as) `beside` bs)
{-# INLINE zipWithM_ #-}

izipWithM_ :: (Monad m, Vector v a, Vector v b) => (Int -> a -> b -> m c) -> v a -> v b -> m ()
izipWithM_ combine as bs = performing_ (S.imap combine (elements as) `beside` bs)
{-# INLINE izipWithM_ #-}
