{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | The primitives of list fusion.
--
-- A producer is written with 'build' and a consumer with 'foldr' or 'foldrState'. The phases are:
--
-- * 2: producers still have their names, so that users' rules and those of "GHC.Internal.Zip" can match them;
-- * 1: producers inline to 'build', and cancel against consumers;
-- * 0: the primitives inline, which leaves a plain loop wherever nothing fused.
module GHC.Internal.Fusion (foldr, foldrState, build, augment, map, selectEach, (++), enumFromToInt, rangeEnd) where

import GHC.Prim
import GHC.Types

infixr 5 ++

foldr :: (a -> b -> b) -> b -> [a] -> b
foldr step end = go
  where
    go [] = end
    go (x : xs) = step x (go xs)
{-# INLINE [0] foldr #-}

-- | A right fold that passes a state from left to right. Each step resumes the fold at most once.
foldrState :: (a -> (s -> b) -> s -> b) -> (s -> b) -> [a] -> s -> b
foldrState step end = go
  where
    go [] state = end state
    go (x : xs) state = step x (\next -> go xs next) state
{-# INLINE [0] foldrState #-}

build :: forall a. (forall b. (a -> b -> b) -> b -> b) -> [a]
build produce = produce (:) []
{-# INLINE [0] build #-}

-- | @augment produce rest@ is @build produce ++ rest@.
augment :: forall a. (forall b. (a -> b -> b) -> b -> b) -> [a] -> [a]
augment produce rest = produce (:) rest
{-# INLINE [0] augment #-}

map :: (a -> b) -> [a] -> [b]
map f xs = build (\cons nil -> foldr (\x rest -> cons (f x) rest) nil xs)
{-# INLINE [1] map #-}

-- | A comprehension with one generator, which gives at most one element for each of its list's.
selectEach :: forall a c. (forall b. a -> (c -> b -> b) -> b -> b) -> [a] -> [c]
selectEach select xs = build (\cons nil -> foldr (\x rest -> select x cons rest) nil xs)
{-# INLINE [1] selectEach #-}

-- | Copies ahead of demand while the cells are evaluated already, since a cell costs less than a thunk.
(++) :: [a] -> [a] -> [a]
xs ++ ys = copy 16# xs
  where
    copy _ [] = ys
    copy budget (x : rest)
      | isTrue# (budget ># 0#), isTrue# (isEvaluated# rest) = case rest of
          [] -> x : ys
          _ -> let !later = copy (budget -# 1#) rest in x : later
      | True = x : (rest ++ ys)
{-# NOINLINE (++) #-}

enumFromToInt :: Int -> Int -> [Int]
enumFromToInt from to = build (\cons nil -> case (from, to) of
  (I# first, I# final) -> case rangeEnd first final of
    end ->
      let go i = if isTrue# (i ==# end) then nil else cons (I# i) (go (i +# 1#))
       in go first)
{-# INLINE CONLIKE [1] enumFromToInt #-}

-- | The counter value at which a loop over an inclusive range stops, wrapping past the largest 'Int'. The range
-- of all 2^64 values loses its last, which no program lives to reach.
rangeEnd :: Int# -> Int# -> Int#
rangeEnd first final = selectInt# (first <=# final) (final +# (final +# 1# /=# first)) first
{-# INLINE rangeEnd #-}

{-# RULES
"foldr/build" forall step end (produce :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (build produce) = produce step end
"foldr/augment" forall step end rest (produce :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (augment produce rest) = produce step (foldr step end rest)
"foldr/append" forall step end xs ys.
  foldr step end (xs ++ ys) = foldr step (foldr step end ys) xs
"foldr/cons" forall step end x (produce :: forall b. (a -> b -> b) -> b -> b).
  foldr step end (x : build produce) = step x (produce step end)
"foldr/nil" forall step end. foldr step end [] = end
"foldr/single" forall step end x. foldr step end [x] = step x end
"foldr/copy" [0] forall xs ys. foldr (:) ys xs = xs ++ ys

"foldrState/build" forall step end (produce :: forall b. (a -> b -> b) -> b -> b).
  foldrState step end (build produce) = produce (\x resume -> oneShot (\state -> step x resume state)) end
"foldrState/augment" forall step end rest (produce :: forall b. (a -> b -> b) -> b -> b).
  foldrState step end (augment produce rest) =
    foldrState step (oneShot (\state -> foldrState step end rest state)) (build produce)
"foldrState/append" forall step end xs ys.
  foldrState step end (xs ++ ys) = foldrState step (oneShot (\state -> foldrState step end ys state)) xs
"foldrState/cons" forall step end x (produce :: forall b. (a -> b -> b) -> b -> b).
  foldrState step end (x : build produce) =
    step x (oneShot (\state -> foldrState step end (build produce) state))
"foldrState/0" forall step end. foldrState step end [] = end
"foldrState/1" forall step end a. foldrState step end [a] = step a end
"foldrState/2" forall step end a b. foldrState step end [a, b] = step a (step b end)
"foldrState/3" forall step end a b c. foldrState step end [a, b, c] = step a (step b (step c end))

"append/build" forall rest (produce :: forall b. (a -> b -> b) -> b -> b).
  build produce ++ rest = augment produce rest
"append/assoc" forall xs ys zs. (xs ++ ys) ++ zs = xs ++ (ys ++ zs)
"append/0" forall ys. [] ++ ys = ys
"append/1" forall x ys. [x] ++ ys = x : ys
"append/nil" forall xs. xs ++ [] = xs
  #-}
