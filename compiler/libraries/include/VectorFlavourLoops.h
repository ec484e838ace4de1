-- The rest of VectorFlavour.h: maps, scans, zips and folds.

map :: (Element a, Element b) => (a -> b) -> Vector a -> Vector b
map = G.map
{-# INLINE map #-}

imap :: (Element a, Element b) => (Int -> a -> b) -> Vector a -> Vector b
imap = G.imap
{-# INLINE imap #-}

concatMap :: (Element a, Element b) => (a -> Vector b) -> Vector a -> Vector b
concatMap = G.concatMap
{-# INLINE concatMap #-}

mapM :: (Monad m, Element a, Element b) => (a -> m b) -> Vector a -> m (Vector b)
mapM = G.mapM
{-# INLINE mapM #-}

imapM :: (Monad m, Element a, Element b) => (Int -> a -> m b) -> Vector a -> m (Vector b)
imapM = G.imapM
{-# INLINE imapM #-}

mapM_ :: (Monad m, Element a) => (a -> m b) -> Vector a -> m ()
mapM_ = G.mapM_
{-# INLINE mapM_ #-}

imapM_ :: (Monad m, Element a) => (Int -> a -> m b) -> Vector a -> m ()
imapM_ = G.imapM_
{-# INLINE imapM_ #-}

forM :: (Monad m, Element a, Element b) => Vector a -> (a -> m b) -> m (Vector b)
forM = G.forM
{-# INLINE forM #-}

iforM :: (Monad m, Element a, Element b) => Vector a -> (Int -> a -> m b) -> m (Vector b)
iforM = G.iforM
{-# INLINE iforM #-}

forM_ :: (Monad m, Element a) => Vector a -> (a -> m b) -> m ()
forM_ = G.forM_
{-# INLINE forM_ #-}

iforM_ :: (Monad m, Element a) => Vector a -> (Int -> a -> m b) -> m ()
iforM_ = G.iforM_
{-# INLINE iforM_ #-}

filter :: Element a => (a -> Bool) -> Vector a -> Vector a
filter = G.filter
{-# INLINE filter #-}

ifilter :: Element a => (Int -> a -> Bool) -> Vector a -> Vector a
ifilter = G.ifilter
{-# INLINE ifilter #-}

mapMaybe :: (Element a, Element b) => (a -> Maybe b) -> Vector a -> Vector b
mapMaybe = G.mapMaybe
{-# INLINE mapMaybe #-}

imapMaybe :: (Element a, Element b) => (Int -> a -> Maybe b) -> Vector a -> Vector b
imapMaybe = G.imapMaybe
{-# INLINE imapMaybe #-}

findIndices :: Element a => (a -> Bool) -> Vector a -> Vector Int
findIndices = G.findIndices
{-# INLINE findIndices #-}

elemIndices :: (Element a, Eq a) => a -> Vector a -> Vector Int
elemIndices = G.elemIndices
{-# INLINE elemIndices #-}

filterM :: (Monad m, Element a) => (a -> m Bool) -> Vector a -> m (Vector a)
filterM = G.filterM
{-# INLINE filterM #-}

mapMaybeM :: (Monad m, Element a, Element b) => (a -> m (Maybe b)) -> Vector a -> m (Vector b)
mapMaybeM = G.mapMaybeM
{-# INLINE mapMaybeM #-}

imapMaybeM :: (Monad m, Element a, Element b) => (Int -> a -> m (Maybe b)) -> Vector a -> m (Vector b)
imapMaybeM = G.imapMaybeM
{-# INLINE imapMaybeM #-}

uniq :: (Element a, Eq a) => Vector a -> Vector a
uniq = G.uniq
{-# INLINE uniq #-}

takeWhile, dropWhile :: Element a => (a -> Bool) -> Vector a -> Vector a
takeWhile = G.takeWhile
dropWhile = G.dropWhile
{-# INLINE takeWhile #-}
{-# INLINE dropWhile #-}

span, break :: Element a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
span = G.span
break = G.break
{-# INLINE span #-}
{-# INLINE break #-}

groupBy :: Element a => (a -> a -> Bool) -> Vector a -> [Vector a]
groupBy = G.groupBy
{-# INLINE groupBy #-}

group :: (Element a, Eq a) => Vector a -> [Vector a]
group = G.group
{-# INLINE group #-}

partition, unstablePartition :: Element a => (a -> Bool) -> Vector a -> (Vector a, Vector a)
partition = G.partition
unstablePartition = G.unstablePartition
{-# INLINE partition #-}
{-# INLINE unstablePartition #-}

partitionWith :: (Element a, Element b, Element c) => (a -> Either b c) -> Vector a -> (Vector b, Vector c)
partitionWith = G.partitionWith
{-# INLINE partitionWith #-}

prescanl, prescanl', postscanl, postscanl', scanl, scanl'
  :: (Element a, Element b) => (a -> b -> a) -> a -> Vector b -> Vector a
prescanl = G.prescanl
prescanl' = G.prescanl'
postscanl = G.postscanl
postscanl' = G.postscanl'
scanl = G.scanl
scanl' = G.scanl'
{-# INLINE prescanl #-}
{-# INLINE prescanl' #-}
{-# INLINE postscanl #-}
{-# INLINE postscanl' #-}
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

prescanr, prescanr', postscanr, postscanr', scanr, scanr'
  :: (Element a, Element b) => (a -> b -> b) -> b -> Vector a -> Vector b
prescanr = G.prescanr
prescanr' = G.prescanr'
postscanr = G.postscanr
postscanr' = G.postscanr'
scanr = G.scanr
scanr' = G.scanr'
{-# INLINE prescanr #-}
{-# INLINE prescanr' #-}
{-# INLINE postscanr #-}
{-# INLINE postscanr' #-}
{-# INLINE scanr #-}
{-# INLINE scanr' #-}

iscanl, iscanl' :: (Element a, Element b) => (Int -> a -> b -> a) -> a -> Vector b -> Vector a
iscanl = G.iscanl
iscanl' = G.iscanl'
{-# INLINE iscanl #-}
{-# INLINE iscanl' #-}

iscanr, iscanr' :: (Element a, Element b) => (Int -> a -> b -> b) -> b -> Vector a -> Vector b
iscanr = G.iscanr
iscanr' = G.iscanr'
{-# INLINE iscanr #-}
{-# INLINE iscanr' #-}

scanl1, scanl1', scanr1, scanr1' :: Element a => (a -> a -> a) -> Vector a -> Vector a
scanl1 = G.scanl1
scanl1' = G.scanl1'
scanr1 = G.scanr1
scanr1' = G.scanr1'
{-# INLINE scanl1 #-}
{-# INLINE scanl1' #-}
{-# INLINE scanr1 #-}
{-# INLINE scanr1' #-}

zipWith :: (Element a, Element b, Element c) => (a -> b -> c) -> Vector a -> Vector b -> Vector c
zipWith = G.zipWith
{-# INLINE zipWith #-}

izipWith :: (Element a, Element b, Element c) => (Int -> a -> b -> c) -> Vector a -> Vector b -> Vector c
izipWith = G.izipWith
{-# INLINE izipWith #-}

zipWith3
  :: (Element a, Element b, Element c, Element d) => (a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
zipWith3 = G.zipWith3
{-# INLINE zipWith3 #-}

izipWith3
  :: (Element a, Element b, Element c, Element d)
  => (Int -> a -> b -> c -> d) -> Vector a -> Vector b -> Vector c -> Vector d
izipWith3 = G.izipWith3
{-# INLINE izipWith3 #-}

zipWith4
  :: (Element a, Element b, Element c, Element d, Element e)
  => (a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
zipWith4 = G.zipWith4
{-# INLINE zipWith4 #-}

izipWith4
  :: (Element a, Element b, Element c, Element d, Element e)
  => (Int -> a -> b -> c -> d -> e) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
izipWith4 = G.izipWith4
{-# INLINE izipWith4 #-}

zipWith5
  :: (Element a, Element b, Element c, Element d, Element e, Element f)
  => (a -> b -> c -> d -> e -> f) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
zipWith5 = G.zipWith5
{-# INLINE zipWith5 #-}

izipWith5
  :: (Element a, Element b, Element c, Element d, Element e, Element f)
  => (Int -> a -> b -> c -> d -> e -> f) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e -> Vector f
izipWith5 = G.izipWith5
{-# INLINE izipWith5 #-}

zipWith6
  :: (Element a, Element b, Element c, Element d, Element e, Element f, Element g)
  => (a -> b -> c -> d -> e -> f -> g) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
  -> Vector f -> Vector g
zipWith6 = G.zipWith6
{-# INLINE zipWith6 #-}

izipWith6
  :: (Element a, Element b, Element c, Element d, Element e, Element f, Element g)
  => (Int -> a -> b -> c -> d -> e -> f -> g) -> Vector a -> Vector b -> Vector c -> Vector d -> Vector e
  -> Vector f -> Vector g
izipWith6 = G.izipWith6
{-# INLINE izipWith6 #-}

zipWithM :: (Monad m, Element a, Element b, Element c) => (a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
zipWithM = G.zipWithM
{-# INLINE zipWithM #-}

izipWithM
  :: (Monad m, Element a, Element b, Element c) => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m (Vector c)
izipWithM = G.izipWithM
{-# INLINE izipWithM #-}

zipWithM_ :: (Monad m, Element a, Element b) => (a -> b -> m c) -> Vector a -> Vector b -> m ()
zipWithM_ = G.zipWithM_
{-# INLINE zipWithM_ #-}

izipWithM_ :: (Monad m, Element a, Element b) => (Int -> a -> b -> m c) -> Vector a -> Vector b -> m ()
izipWithM_ = G.izipWithM_
{-# INLINE izipWithM_ #-}

foldl, foldl' :: Element b => (a -> b -> a) -> a -> Vector b -> a
foldl = G.foldl
foldl' = G.foldl'
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' :: Element a => (a -> b -> b) -> b -> Vector a -> b
foldr = G.foldr
foldr' = G.foldr'
{-# INLINE foldr #-}
{-# INLINE foldr' #-}

ifoldl, ifoldl' :: Element b => (a -> Int -> b -> a) -> a -> Vector b -> a
ifoldl = G.ifoldl
ifoldl' = G.ifoldl'
{-# INLINE ifoldl #-}
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' :: Element a => (Int -> a -> b -> b) -> b -> Vector a -> b
ifoldr = G.ifoldr
ifoldr' = G.ifoldr'
{-# INLINE ifoldr #-}
{-# INLINE ifoldr' #-}

foldl1, foldl1', foldr1, foldr1' :: Element a => (a -> a -> a) -> Vector a -> a
foldl1 = G.foldl1
foldl1' = G.foldl1'
foldr1 = G.foldr1
foldr1' = G.foldr1'
{-# INLINE foldl1 #-}
{-# INLINE foldl1' #-}
{-# INLINE foldr1 #-}
{-# INLINE foldr1' #-}

foldMap, foldMap' :: (Monoid m, Element a) => (a -> m) -> Vector a -> m
foldMap = G.foldMap
foldMap' = G.foldMap'
{-# INLINE foldMap #-}
{-# INLINE foldMap' #-}

foldM, foldM' :: (Monad m, Element b) => (a -> b -> m a) -> a -> Vector b -> m a
foldM = G.foldM
foldM' = G.foldM'
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

foldM_, foldM'_ :: (Monad m, Element b) => (a -> b -> m a) -> a -> Vector b -> m ()
foldM_ = G.foldM_
foldM'_ = G.foldM'_
{-# INLINE foldM_ #-}
{-# INLINE foldM'_ #-}

ifoldM, ifoldM' :: (Monad m, Element b) => (a -> Int -> b -> m a) -> a -> Vector b -> m a
ifoldM = G.ifoldM
ifoldM' = G.ifoldM'
{-# INLINE ifoldM #-}
{-# INLINE ifoldM' #-}

ifoldM_, ifoldM'_ :: (Monad m, Element b) => (a -> Int -> b -> m a) -> a -> Vector b -> m ()
ifoldM_ = G.ifoldM_
ifoldM'_ = G.ifoldM'_
{-# INLINE ifoldM_ #-}
{-# INLINE ifoldM'_ #-}

fold1M, fold1M' :: (Monad m, Element a) => (a -> a -> m a) -> Vector a -> m a
fold1M = G.fold1M
fold1M' = G.fold1M'
{-# INLINE fold1M #-}
{-# INLINE fold1M' #-}

fold1M_, fold1M'_ :: (Monad m, Element a) => (a -> a -> m a) -> Vector a -> m ()
fold1M_ = G.fold1M_
fold1M'_ = G.fold1M'_
{-# INLINE fold1M_ #-}
{-# INLINE fold1M'_ #-}

all, any :: Element a => (a -> Bool) -> Vector a -> Bool
all = G.all
any = G.any
{-# INLINE all #-}
{-# INLINE any #-}

and, or :: Element Bool => Vector Bool -> Bool
and = G.and
or = G.or
{-# INLINE and #-}
{-# INLINE or #-}

sum, product :: (Element a, Num a) => Vector a -> a
sum = G.sum
product = G.product
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: (Element a, Ord a) => Vector a -> a
maximum = G.maximum
minimum = G.minimum
{-# INLINE maximum #-}
{-# INLINE minimum #-}

maximumBy, minimumBy :: Element a => (a -> a -> Ordering) -> Vector a -> a
maximumBy = G.maximumBy
minimumBy = G.minimumBy
{-# INLINE maximumBy #-}
{-# INLINE minimumBy #-}

maximumOn, minimumOn :: (Ord b, Element a) => (a -> b) -> Vector a -> a
maximumOn = G.maximumOn
minimumOn = G.minimumOn
{-# INLINE maximumOn #-}
{-# INLINE minimumOn #-}

maxIndex, minIndex :: (Element a, Ord a) => Vector a -> Int
maxIndex = G.maxIndex
minIndex = G.minIndex
{-# INLINE maxIndex #-}
{-# INLINE minIndex #-}

maxIndexBy, minIndexBy :: Element a => (a -> a -> Ordering) -> Vector a -> Int
maxIndexBy = G.maxIndexBy
minIndexBy = G.minIndexBy
{-# INLINE maxIndexBy #-}
{-# INLINE minIndexBy #-}

elem, notElem :: (Element a, Eq a) => a -> Vector a -> Bool
elem = G.elem
notElem = G.notElem
{-# INLINE elem #-}
{-# INLINE notElem #-}

find :: Element a => (a -> Bool) -> Vector a -> Maybe a
find = G.find
{-# INLINE find #-}

findIndex :: Element a => (a -> Bool) -> Vector a -> Maybe Int
findIndex = G.findIndex
{-# INLINE findIndex #-}

elemIndex :: (Element a, Eq a) => a -> Vector a -> Maybe Int
elemIndex = G.elemIndex
{-# INLINE elemIndex #-}

eqBy :: (Element a, Element b) => (a -> b -> Bool) -> Vector a -> Vector b -> Bool
eqBy = G.eqBy
{-# INLINE eqBy #-}

cmpBy :: (Element a, Element b) => (a -> b -> Ordering) -> Vector a -> Vector b -> Ordering
cmpBy = G.cmpBy
{-# INLINE cmpBy #-}
