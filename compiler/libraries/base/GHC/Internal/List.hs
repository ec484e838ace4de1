{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | The list functions of the Report's Prelude, except the zips. "GHC.Internal.Fusion" explains the pragmas.
module GHC.Internal.List
  ( head, tail, last, init, uncons, null, length, (!!), reverse, filter, lookup
  , foldl, foldl', foldl1, foldl1', reduceStrictly, foldr1, sum, product, maximum, minimum
  , and, or, any, all, elem, notElem, concat, concatMap
  , scanl, scanl', scanl1, scanr, scanr1, iterate, iterate', repeat, replicate, cycle, unfoldr
  , take, drop, splitAt, takeWhile, dropWhile, span, break, errorEmptyList
  ) where

import GHC.Internal.Primitives
import GHC.Num

infixl 9 !!
infix 4 `elem`, `notElem`

errorEmptyList :: String -> a
errorEmptyList function = errorWithoutStackTrace ("Prelude." ++ function ++ ": empty list")
{-# NOINLINE errorEmptyList #-}

head :: [a] -> a
head xs = case xs of
  x : _ -> x
  [] -> emptyHead
{-# INLINE [0] head #-}

{-# RULES
"head/build" forall (produce :: forall b. (a -> b -> b) -> b -> b). head (build produce) = produce const emptyHead
  #-}

emptyHead, emptyTail :: a
emptyHead = errorEmptyList "head"
emptyTail = errorEmptyList "tail"
{-# NOINLINE emptyHead #-}
{-# NOINLINE emptyTail #-}

tail :: [a] -> [a]
tail (_ : xs) = xs
tail [] = emptyTail

last :: [a] -> a
last xs = foldl (\_ x -> x) (errorEmptyList "last") xs
{-# INLINE last #-}

init :: [a] -> [a]
init [] = errorEmptyList "init"
init (first : others) = go first others
  where
    go _ [] = []
    go x (y : ys) = x : go y ys

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

null :: [a] -> Bool
null xs = case xs of
  [] -> True
  _ -> False
{-# INLINE [0] null #-}

{-# RULES
"null/build" forall (produce :: forall b. (a -> b -> b) -> b -> b). null (build produce) = produce (\_ _ -> False) True
  #-}

length :: [a] -> Int
length xs = foldl' (\count _ -> count + 1) 0 xs
{-# INLINE length #-}

(!!) :: [a] -> Int -> a
xs !! index
  | index < 0 = negativeIndex
  | otherwise = foldrState (\x resume !i -> if i == 0 then x else resume (i - 1)) (\ !_ -> largeIndex) xs index
{-# INLINE (!!) #-}

negativeIndex, largeIndex :: a
negativeIndex = errorWithoutStackTrace "Prelude.!!: negative index"
largeIndex = errorWithoutStackTrace "Prelude.!!: index too large"
{-# NOINLINE negativeIndex #-}
{-# NOINLINE largeIndex #-}

reverse :: [a] -> [a]
reverse xs = foldl' (\reversed x -> x : reversed) [] xs
{-# INLINE reverse #-}

filter :: (a -> Bool) -> [a] -> [a]
filter keep xs = build (\cons nil -> foldr (\x rest -> if keep x then cons x rest else rest) nil xs)
{-# INLINE [1] filter #-}

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup key ((candidate, value) : rest) = if key == candidate then Just value else lookup key rest

foldl :: forall a b. (b -> a -> b) -> b -> [a] -> b
foldl step start = \xs -> foldrState (\x resume total -> resume (step total x)) id xs start
{-# INLINE foldl #-}

foldl' :: forall a b. (b -> a -> b) -> b -> [a] -> b
foldl' step start = \xs -> foldrState (\x resume !total -> resume (step total x)) id xs start
{-# INLINE foldl' #-}

foldl1 :: (a -> a -> a) -> [a] -> a
foldl1 step (x : xs) = foldl step x xs
foldl1 _ [] = errorEmptyList "foldl1"

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' step xs = reduceStrictly (errorEmptyList "foldl1'") step xs
{-# INLINE foldl1' #-}

-- | A strict left fold that starts from the first element, given the result for an empty list.
reduceStrictly :: a -> (a -> a -> a) -> [a] -> a
reduceStrictly empty step xs = case xs of
  x : rest -> foldl' step x rest
  [] -> empty
{-# INLINE [0] reduceStrictly #-}

{-# RULES
"reduceStrictly/cons" forall empty step x xs. reduceStrictly empty step (x : xs) = foldl' step x xs
"reduceStrictly/build" forall empty step (produce :: forall b. (a -> b -> b) -> b -> b).
  reduceStrictly empty step (build produce) =
    case foldl' (\total x -> Just $! case total of { Nothing -> x; Just y -> step y x }) Nothing (build produce) of
      Nothing -> empty
      Just result -> result
  #-}

foldr1 :: (a -> a -> a) -> [a] -> a
foldr1 _ [] = errorEmptyList "foldr1"
foldr1 step (first : others) = go first others
  where
    go x [] = x
    go x (y : ys) = step x (go y ys)

sum, product :: Num a => [a] -> a
sum xs = foldl' (+) 0 xs
product xs = foldl' (*) 1 xs
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: Ord a => [a] -> a
maximum xs = reduceStrictly (errorEmptyList "maximum") max xs
minimum xs = reduceStrictly (errorEmptyList "minimum") min xs
{-# INLINE maximum #-}
{-# INLINE minimum #-}

and, or :: [Bool] -> Bool
and xs = foldr (&&) True xs
or xs = foldr (||) False xs
{-# INLINE and #-}
{-# INLINE or #-}

any, all :: (a -> Bool) -> [a] -> Bool
any holds xs = foldr (\x rest -> holds x || rest) False xs
all holds xs = foldr (\x rest -> holds x && rest) True xs
{-# INLINE any #-}
{-# INLINE all #-}

elem, notElem :: Eq a => a -> [a] -> Bool
elem x xs = any (x ==) xs
notElem x xs = all (x /=) xs
{-# INLINE elem #-}
{-# INLINE notElem #-}

concat :: [[a]] -> [a]
concat lists = concatMap id lists
{-# INLINE concat #-}

concatMap :: (a -> [b]) -> [a] -> [b]
concatMap f xs = build (\cons nil -> foldr (\x rest -> foldr cons rest (f x)) nil xs)
{-# INLINE [1] concatMap #-}

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl step start xs = build (\cons nil ->
  let emit x resume total = let next = step total x in cons next (resume next)
   in cons start (foldrState emit (const nil) xs start))
{-# INLINE [1] scanl #-}

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' step start xs = build (\cons nil ->
  let emit x resume total = let !next = step total x in cons next (resume next)
   in start `seq` cons start (foldrState emit (const nil) xs start))
{-# INLINE [1] scanl' #-}

scanl1 :: (a -> a -> a) -> [a] -> [a]
scanl1 step (x : xs) = scanl step x xs
scanl1 _ [] = []

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr step end (x : xs) = let rest = scanr step end xs in step x (head rest) : rest

scanr1 :: (a -> a -> a) -> [a] -> [a]
scanr1 _ [] = []
scanr1 _ [x] = [x]
scanr1 step (x : xs) = let rest = scanr1 step xs in step x (head rest) : rest

iterate, iterate' :: (a -> a) -> a -> [a]
iterate f start = build (\cons _ -> let go x = cons x (go (f x)) in go start)
iterate' f start = build (\cons _ -> let go x = let !next = f x in cons x (go next) in go start)
{-# INLINE [1] iterate #-}
{-# INLINE [1] iterate' #-}

-- | A cycle of one cell, unless a consumer fuses with it.
repeat :: a -> [a]
repeat x = let xs = x : xs in xs
{-# NOINLINE [0] repeat #-}

{-# RULES
"foldrState/repeat" forall step end x.
  foldrState step end (repeat x) = let go state = step x go state in go
  #-}

replicate :: Int -> a -> [a]
replicate count x = build (\cons nil -> let go n = if n <= 0 then nil else cons x (go (n - 1)) in go count)
{-# INLINE [1] replicate #-}

cycle :: [a] -> [a]
cycle [] = errorEmptyList "cycle"
cycle xs = let looped = xs ++ looped in looped

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr next seed = build (\cons nil ->
  let go state = case next state of
        Just (x, later) -> cons x (go later)
        Nothing -> nil
   in go seed)
{-# INLINE [1] unfoldr #-}

take :: Int -> [a] -> [a]
take count xs = build (\cons nil ->
  let emit x resume !left = cons x (if left == 1 then nil else resume (left - 1))
   in if count <= 0 then nil else foldrState emit (\ !_ -> nil) xs count)
{-# INLINE [1] take #-}

drop :: Int -> [a] -> [a]
drop count xs
  | count <= 0 = xs
  | otherwise = case xs of
      [] -> []
      _ : rest -> drop (count - 1) rest

-- | Works ahead of demand while the cells are evaluated already.
splitAt :: Int -> [a] -> ([a], [a])
splitAt count list
  | count <= 0 = ([], list)
  | x : xs <- list = case ahead (min 64 (count - 1)) (count - 1) xs of (# front, back #) -> (x : front, back)
  | otherwise = ([], [])
  where
    ahead :: Int -> Int -> [b] -> (# [b], [b] #)
    ahead !_ 0 xs = (# [], xs #)
    ahead budget left xs
      | budget > 0, isTrue# (isEvaluated# xs), y : ys <- xs =
          case ahead (budget - 1) (left - 1) ys of (# front, back #) -> (# y : front, back #)
      | otherwise = let (front, back) = splitAt left xs in (# front, back #)

takeWhile :: (a -> Bool) -> [a] -> [a]
takeWhile holds xs = build (\cons nil -> foldr (\x rest -> if holds x then cons x rest else nil) nil xs)
{-# INLINE [1] takeWhile #-}

dropWhile :: (a -> Bool) -> [a] -> [a]
dropWhile holds (x : xs) | holds x = dropWhile holds xs
dropWhile _ xs = xs

-- Only a list that is not built yet gains from a fold; what is left of any other is shared.
{-# RULES
"drop/build" forall count (produce :: forall b. (a -> b -> b) -> b -> b).
  drop count (build produce) = build (\cons nil ->
    let emit x resume !left = if left > 0 then resume (left - 1) else cons x (resume 0)
     in count `seq` foldrState emit (\ !_ -> nil) (build produce) count)
"dropWhile/build" forall holds (produce :: forall b. (a -> b -> b) -> b -> b).
  dropWhile holds (build produce) = build (\cons nil ->
    let emit x resume dropping = if dropping && holds x then resume True else cons x (resume False)
     in foldrState emit (const nil) (build produce) True)
  #-}

span, break :: (a -> Bool) -> [a] -> ([a], [a])
span holds (x : xs) | holds x = let (front, back) = span holds xs in (x : front, back)
span _ xs = ([], xs)
break stops xs = span (not . stops) xs
