  -- What every module of immutable vectors exports.
  , create, length, null, head, last, take, drop, (!), unsafeIndex, (!?), unsafeHead, unsafeLast, indexM, unsafeIndexM
  , headM, lastM, unsafeHeadM, unsafeLastM, slice, unsafeSlice, init, tail, unsafeInit, unsafeTail, unsafeTake
  , unsafeDrop, splitAt, uncons, unsnoc, freeze, unsafeFreeze, thaw, unsafeThaw, copy, unsafeCopy, createT, modify
  , force, replicate, (++), concat, empty, singleton, cons, snoc, generate, iterateN, unfoldr, unfoldrN, unfoldrExactN
  , enumFromN, enumFromStepN, enumFromTo, enumFromThenTo, fromList, fromListN, toList, reverse, generateM, replicateM
  , iterateNM, unfoldrM, unfoldrNM, unfoldrExactNM, constructN, constructrN, (//), unsafeUpd, update_, unsafeUpdate_
  , accum, unsafeAccum, accumulate_, unsafeAccumulate_, backpermute, unsafeBackpermute, map, imap, concatMap, mapM
  , imapM, mapM_, imapM_, forM, iforM, forM_, iforM_, filter, ifilter, mapMaybe, imapMaybe, findIndices, elemIndices
  , filterM, mapMaybeM, imapMaybeM, uniq, takeWhile, dropWhile, span, break, groupBy, group, partition
  , unstablePartition, partitionWith, prescanl, prescanl', postscanl, postscanl', scanl, scanl', prescanr, prescanr'
  , postscanr, postscanr', scanr, scanr', iscanl, iscanl', iscanr, iscanr', scanl1, scanl1', scanr1, scanr1', zipWith
  , izipWith, zipWith3, izipWith3, zipWith4, izipWith4, zipWith5, izipWith5, zipWith6, izipWith6, zipWithM, izipWithM
  , zipWithM_, izipWithM_, foldl, foldl', foldr, foldr', ifoldl, ifoldl', ifoldr, ifoldr', foldl1, foldl1', foldr1
  , foldr1', foldMap, foldMap', foldM, foldM', foldM_, foldM'_, ifoldM, ifoldM', ifoldM_, ifoldM'_, fold1M, fold1M'
  , fold1M_, fold1M'_, all, any, and, or, sum, product, maximum, minimum, maximumBy, minimumBy, maximumOn, minimumOn
  , maxIndex, minIndex, maxIndexBy, minIndexBy, elem, notElem, find, findIndex, elemIndex, eqBy, cmpBy, convert
