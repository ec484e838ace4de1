{-# LANGUAGE NoImplicitPrelude #-}

-- | The functions of "Data.List" that "Prelude" lacks, except sorting and the wide zips.
module GHC.Internal.ListOperations
  ( singleton, intersperse, intercalate, transpose, subsequences, permutations
  , dropWhileEnd, stripPrefix, group, groupBy, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf, partition, elemIndex, elemIndices, findIndex, findIndices
  , nub, nubBy, delete, deleteBy, (\\), deleteFirstsBy, union, unionBy, intersect, intersectBy, insert, insertBy
  , genericLength, genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  ) where

import Data.Maybe
import GHC.Internal.Primitives
import GHC.List
import GHC.Num
import GHC.Real

infix 5 \\

singleton :: a -> [a]
singleton x = [x]

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse separator (first : others) = first : foldr (\x rest -> separator : x : rest) [] others

intercalate :: [a] -> [[a]] -> [a]
intercalate _ [] = []
intercalate separator (first : others) = go first others
  where
    go xs [] = xs
    go xs (next : rest) = xs ++ separator ++ go next rest

transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose ((x : xs) : rows) = (x : [y | y : _ <- rows]) : transpose (xs : [ys | _ : ys <- rows])

subsequences :: [a] -> [[a]]
subsequences list = [] : nonEmpty list
  where
    nonEmpty [] = []
    nonEmpty (x : xs) = [x] : foldr (\ys rest -> ys : (x : ys) : rest) [] (nonEmpty xs)

-- | Lazy enough for an infinite list: all orders of the first elements come before a later element moves.
permutations :: [a] -> [[a]]
permutations list = list : moving [] list
  where
    moving _ [] = []
    moving passed (x : suffix) = foldr insertions (moving (x : passed) suffix) (permutations passed)
      where
        -- The element goes before each of the earlier ones in turn.
        insertions order rest = spread id order (order ++ suffix) rest
        spread front (_ : left) whole@(y : ys) rest = front (x : whole) : spread (front . (y :)) left ys rest
        spread _ _ _ rest = rest

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd holds = foldr (\x rest -> if holds x && null rest then [] else x : rest) []

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] ys = Just ys
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

group :: Eq a => [a] -> [[a]]
group = groupBy (==)

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy related (x : xs) = let (same, rest) = span (related x) xs in (x : same) : groupBy related rest

inits :: [a] -> [[a]]
inits list = [] : go 1 list
  where
    go !_ [] = []
    go size (_ : rest) = take size list : go (size + 1) rest

tails :: [a] -> [[a]]
tails list = build (\cons nil ->
  let go xs = cons xs (case xs of { [] -> nil; _ : rest -> go rest })
   in go list)
{-# INLINE [1] tails #-}

isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf [] _ = True
isPrefixOf (x : xs) (y : ys) = x == y && isPrefixOf xs ys
isPrefixOf _ [] = False
isSuffixOf suffix list = lead suffix list
  where
    lead [] ahead = trail ahead list
    lead (_ : xs) (_ : ahead) = lead xs ahead
    lead _ [] = False
    trail (_ : ahead) (_ : behind) = trail ahead behind
    trail _ behind = suffix == behind
isInfixOf needle haystack = any (isPrefixOf needle) (tails haystack)
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : xs) (y : ys) = isSubsequenceOf (if x == y then xs else wanted) ys

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition holds xs = foldr (\x ~(yes, no) -> if holds x then (x : yes, no) else (yes, x : no)) ([], []) xs
{-# INLINE partition #-}

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x xs = findIndex (x ==) xs

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x xs = findIndices (x ==) xs

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex holds xs = listToMaybe (findIndices holds xs)
{-# INLINE findIndex #-}

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices holds xs = build (\cons nil ->
  let visit x resume !i = if holds x then cons i (resume (i + 1)) else resume (i + 1)
   in foldrState visit (\ !_ -> nil) xs 0)
{-# INLINE [1] findIndices #-}

nub :: Eq a => [a] -> [a]
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy equal = go []
  where
    go _ [] = []
    go seen (x : xs) = if any (`equal` x) seen then go seen xs else x : go (x : seen) xs

delete :: Eq a => a -> [a] -> [a]
delete = deleteBy (==)

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy equal x (y : ys) = if equal x y then ys else y : deleteBy equal x ys

(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
(\\) = deleteFirstsBy (==)
union = unionBy (==)
intersect = intersectBy (==)

deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy equal xs ys = foldl (flip (deleteBy equal)) xs ys
unionBy equal xs ys = xs ++ deleteFirstsBy equal (nubBy equal ys) xs
intersectBy _ [] _ = []
intersectBy _ _ [] = []
intersectBy equal xs ys = filter (\x -> any (equal x) ys) xs

insert :: Ord a => a -> [a] -> [a]
insert = insertBy compare

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order x (y : ys) | GT <- order x y = y : insertBy order x ys
insertBy _ x ys = x : ys

-- | Lazy in the rest of the list, as far as the number type is.
genericLength :: Num i => [a] -> i
genericLength xs = foldr (\_ rest -> 1 + rest) 0 xs
{-# NOINLINE [0] genericLength #-}

{-# RULES
"genericLength/Int" forall xs. genericLength xs = length xs
"genericLength/Integer" forall xs. genericLength xs = toInteger (length xs)
  #-}

genericTake, genericDrop :: Integral i => i -> [a] -> [a]
genericTake count list | count > 0, x : xs <- list = x : genericTake (count - 1) xs
genericTake _ _ = []
genericDrop count list | count > 0, _ : xs <- list = genericDrop (count - 1) xs
genericDrop _ list = list

genericSplitAt :: Integral i => i -> [a] -> ([a], [a])
genericSplitAt count list
  | count > 0, x : xs <- list = let (front, back) = genericSplitAt (count - 1) xs in (x : front, back)
  | otherwise = ([], list)

genericIndex :: Integral i => [a] -> i -> a
genericIndex [] _ = errorWithoutStackTrace "List.genericIndex: index too large."
genericIndex (x : xs) index
  | index == 0 = x
  | index > 0 = genericIndex xs (index - 1)
  | otherwise = errorWithoutStackTrace "List.genericIndex: negative argument."

genericReplicate :: Integral i => i -> a -> [a]
genericReplicate count x = genericTake count (repeat x)
