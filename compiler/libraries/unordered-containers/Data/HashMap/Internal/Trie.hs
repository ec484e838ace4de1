{-# LANGUAGE MagicHash, RoleAnnotations, UnboxedTuples #-}

-- | The hash trie. A branch picks its child by five bits of the hash, the lowest bits first, and keeps only the
-- children that exist. Keys are listed in the order of those digits, as in unordered-containers 0.2.17.
--
-- Everything here leaves values as it is given them; a function returns a 'Box' or a 'Maybe', so that its caller
-- decides whether the value is evaluated.
module Data.HashMap.Internal.Trie
  ( HashMap (..), Hash, Box (..), hashOf, leaf, find, insert, insertAll, adjust, delete, merge
  , mapEntries, mapMaybeEntries, traverseEntries, foldrEntries, foldlEntries, foldlEntries', foldrEntries', samePointer
  ) where

import Data.Bits
import Data.HashMap.Internal.Children
import Data.Hashable.Class (Hashable (hash))
import Data.List qualified as List
import GHC.Base (Word (W#), Word#, isTrue#, reallyUnsafePtrEquality#)
import Tenon.Packed.Slice (run)

type Hash = Word

type role HashMap nominal representational
data HashMap k v
  = Empty
  | Leaf Word# !k v
  | -- | A bit for each child. No child is empty, and an only child is a branch.
    Branch Word# (Children (HashMap k v))
  | -- | At least two entries with one hash, in the order of their insertion.
    Collision Word# ![(k, v)]

data Box a = Box a

hashOf :: Hashable k => k -> Hash
hashOf = fromIntegral . hash

leaf :: Hash -> k -> v -> HashMap k v
leaf (W# code) = Leaf code

branch :: Word -> Children (HashMap k v) -> HashMap k v
branch (W# bitmap) = Branch bitmap

-- | The node for any number of entries with one hash.
bucket :: Word# -> [(k, v)] -> HashMap k v
bucket _ [] = Empty
bucket code [(key, value)] = Leaf code key value
bucket code entries = foldr seq () entries `seq` Collision code entries

-- | The hash and the entries of a node that is not a branch.
contents :: HashMap k v -> (Hash, [(k, v)])
contents (Leaf code key value) = (W# code, [(key, value)])
contents (Collision code entries) = (W# code, entries)
contents _ = (0, [])
{-# INLINE contents #-}

-- | The bit for a hash at a depth, which is counted in bits.
bitAt :: Int -> Hash -> Word
bitAt depth code = unsafeShiftL 1 (fromIntegral (unsafeShiftR code depth .&. 31))

indexOf :: Word -> Word -> Int
indexOf position bitmap = popCount (bitmap .&. (position - 1))

-- | If so, a node was left unchanged and its parent need not be copied.
samePointer :: a -> a -> Bool
samePointer a b = isTrue# (reallyUnsafePtrEquality# a b)
{-# INLINE samePointer #-}

-- | Joins two nodes that are not branches, and have different hashes.
pair :: Int -> Hash -> HashMap k v -> Hash -> HashMap k v -> HashMap k v
pair depth codeA a codeB b
  | bitA == bitB = branch bitA (one (pair (depth + 5) codeA a codeB b))
  | otherwise = branch (bitA .|. bitB) (if bitA < bitB then two a b else two b a)
  where
    bitA = bitAt depth codeA
    bitB = bitAt depth codeB
{-# NOINLINE pair #-}

-- | The node for any number of children.
shrunk :: Word -> Children (HashMap k v) -> HashMap k v
shrunk bitmap children = case count children of
  0 -> Empty
  1 | only <- at children 0, not (isBranch only) -> only
  _ -> branch bitmap children

isBranch :: HashMap k v -> Bool
isBranch Branch {} = True
isBranch _ = False

-- * One key

find :: Eq k => Hash -> k -> HashMap k v -> Maybe v
find code key trie = case search code key trie of
  (# 0##, _ #) -> Nothing
  (# _, value #) -> Just value
{-# INLINE find #-}

-- | Gives whether the key is there, and if so its value.
search :: Eq k => Hash -> k -> HashMap k v -> (# Word#, v #)
search !code !key = go code
  where
    go !digits node = case node of
      Branch bitmap children
        | position <- bitAt 0 digits, W# bitmap .&. position /= 0 ->
            go (unsafeShiftR digits 5) (at children (indexOf position (W# bitmap)))
      Leaf other known value | W# other == code, key == known -> (# 1##, value #)
      Collision other entries | W# other == code, Just value <- lookup key entries -> (# 1##, value #)
      _ -> (# 0##, absent #)

absent :: a
absent = errorWithoutStackTrace "Data.HashMap: the value of an absent key"
{-# NOINLINE absent #-}

-- | Inserts into a node that is not a branch. Takes the value for a new key, and what to make of an old one's.
insertHere :: Eq k => Int -> Hash -> k -> (() -> Box v) -> (v -> Box v) -> HashMap k v -> HashMap k v
insertHere depth code key fresh revise node = case node of
  Leaf other known old | W# other == code, key == known -> case revise old of
    Box new -> if samePointer new old then node else Leaf other key new
  Collision other entries | W# other == code, (front, (_, old) : back) <- break ((== key) . fst) entries ->
    case revise old of Box new -> bucket other (front ++ (key, new) : back)
  _ -> case fresh () of Box new -> extend depth code key new node
{-# INLINE insertHere #-}

-- | Adds a key that is not there to a node that is not a branch.
extend :: Int -> Hash -> k -> v -> HashMap k v -> HashMap k v
extend _ code key value Empty = leaf code key value
extend depth code@(W# bits) key value node = case contents node of
  (other, entries)
    | other == code -> bucket bits (entries ++ [(key, value)])
    | otherwise -> pair depth other node code (leaf code key value)

insert :: Eq k => Hash -> k -> (() -> Box v) -> (v -> Box v) -> HashMap k v -> HashMap k v
insert !code !key fresh revise = go 0
  where
    go !depth node@(Branch bitmap children)
      | W# bitmap .&. position == 0, Box new <- fresh () =
          branch (W# bitmap .|. position) (insertAt index (leaf code key new) children)
      | !old <- at children index, !new <- go (depth + 5) old =
          if samePointer new old then node else Branch bitmap (replaceAt index new children)
      where
        position = bitAt depth code
        index = indexOf position (W# bitmap)
    go depth node = insertHere depth code key fresh revise node
{-# INLINE insert #-}

-- | Builds a trie by changing its branches in place, since nothing else sees it yet. Takes what to make of a new
-- key's value, and of a key, its new value and its old one.
insertAll :: (Eq k, Hashable k) => (v -> Box v) -> (k -> v -> v -> Box v) -> [(k, v)] -> HashMap k v
insertAll fresh revise entries = run (foldr step pure entries Empty)
  where
    step (!key, value) continue !trie = go 0 trie >>= continue
      where
        !code = hashOf key
        go !depth node@(Branch bitmap children)
          | W# bitmap .&. position == 0, Box new <- fresh value =
              pure $! branch (W# bitmap .|. position) (insertAt index (leaf code key new) children)
          | !old <- at children index = do
              !new <- go (depth + 5) old
              if samePointer new old then pure node else node <$ overwrite children index new
          where
            position = bitAt depth code
            index = indexOf position (W# bitmap)
        go depth node = pure $! insertHere depth code key (\() -> fresh value) (revise key value) node
{-# INLINE insertAll #-}

-- | Changes or removes the value of a key that is there.
adjust :: Eq k => (v -> Maybe v) -> Hash -> k -> HashMap k v -> HashMap k v
adjust revise !code !key = go 0
  where
    go !depth node = case node of
      Branch bitmap children
        | position <- bitAt depth code, W# bitmap .&. position /= 0, index <- indexOf position (W# bitmap)
        , !old <- at children index -> case go (depth + 5) old of
            Empty -> shrunk (W# bitmap `xor` position) (deleteAt index children)
            new -> if samePointer new old then node else shrunk (W# bitmap) (replaceAt index new children)
      Leaf other known old | W# other == code, key == known -> maybe Empty (Leaf other known) (revise old)
      Collision other entries | W# other == code, (front, (known, old) : back) <- break ((== key) . fst) entries ->
        bucket other (front ++ maybe back (\new -> (known, new) : back) (revise old))
      _ -> node
{-# INLINE adjust #-}

delete :: Eq k => Hash -> k -> HashMap k v -> HashMap k v
delete code key trie = adjust (const Nothing) code key trie

-- * Whole tries

-- | The union, which shares each subtree that only one side has.
merge :: Eq k => (k -> v -> v -> Box v) -> HashMap k v -> HashMap k v -> HashMap k v
merge combine = go 0
  where
    go !_ left Empty = left
    go _ Empty right = right
    go depth (Branch bitsA childrenA) (Branch bitsB childrenB) = run $ do
      let bitmap = W# bitsA .|. W# bitsB
      filling <- newFilling (popCount bitmap) Empty
      let fill !remaining !index !i !j
            | remaining == 0 = seal filling index (branch bitmap)
            | W# bitsB .&. position == 0 = next (at childrenA i) (i + 1) j
            | W# bitsA .&. position == 0 = next (at childrenB j) i (j + 1)
            | otherwise = next (go (depth + 5) (at childrenA i) (at childrenB j)) (i + 1) (j + 1)
            where
              position = remaining .&. negate remaining
              next !child laterI laterJ =
                put filling index child >> fill (remaining `xor` position) (index + 1) laterI laterJ
      fill bitmap 0 0 0
    go depth left right
      | isBranch left = go depth left (lift right)
      | isBranch right = go depth (lift left) right
      | (code, _) <- contents left, (other, _) <- contents right, code /= other = pair depth code left other right
      | Leaf _ key value <- right = add left (key, value)
      | otherwise = List.foldl' add left (snd (contents right))
      where
        lift node = branch (bitAt depth (fst (contents node))) (one node)
        add node (key, value) =
          insertHere depth (fst (contents node)) key (\() -> Box value) (\old -> combine key old value) node

mapEntries :: (k -> v -> Box w) -> HashMap k v -> HashMap k w
mapEntries f = mapMaybeEntries (\_ key value -> case f key value of Box new -> Just new)
{-# INLINE mapEntries #-}

mapMaybeEntries :: (Hash -> k -> v -> Maybe w) -> HashMap k v -> HashMap k w
mapMaybeEntries f = go
  where
    go Empty = Empty
    go (Leaf code key value) = maybe Empty (Leaf code key) (f (W# code) key value)
    go (Collision code entries) =
      bucket code [(key, new) | (key, value) <- entries, Leaf _ _ new <- [go (Leaf code key value)]]
    go (Branch bitmap children) = run $ do
      filling <- newFilling (count children) Empty
      let fill !remaining !kept !from !to
            | remaining == 0 = seal filling to (shrunk kept)
            | position <- remaining .&. negate remaining = case go (at children from) of
                Empty -> fill (remaining `xor` position) kept (from + 1) to
                child -> put filling to child >> fill (remaining `xor` position) (kept .|. position) (from + 1) (to + 1)
      fill (W# bitmap) 0 0 0
{-# INLINE mapMaybeEntries #-}

traverseEntries :: Applicative f => (k -> v -> f (Box w)) -> HashMap k v -> f (HashMap k w)
traverseEntries f = go
  where
    go Empty = pure Empty
    go (Leaf code key value) = (\(Box new) -> Leaf code key new) <$> f key value
    go (Collision code entries) =
      bucket code <$> traverse (\(key, value) -> (\(Box new) -> (key, new)) <$> f key value) entries
    go (Branch bitmap children) =
      (\new -> Branch bitmap (fromListN (count children) new)) <$> traverse go (foldChildren (:) [] children)

foldrEntries, foldrEntries' :: (Hash -> k -> v -> a -> a) -> a -> HashMap k v -> a
foldrEntries step end trie = go trie end
  where
    go Empty rest = rest
    go (Leaf code key value) rest = step (W# code) key value rest
    go (Collision code entries) rest = foldr (go . uncurry (Leaf code)) rest entries
    go (Branch _ children) rest = foldChildren go rest children
foldrEntries' step end trie =
  foldlEntries (\continue code key value rest -> continue $! step code key value rest) id trie $! end
{-# INLINE foldrEntries #-}

foldlEntries, foldlEntries' :: (a -> Hash -> k -> v -> a) -> a -> HashMap k v -> a
foldlEntries step = go
  where
    go start Empty = start
    go start (Leaf code key value) = step start (W# code) key value
    go start (Collision code entries) = foldl go start (map (uncurry (Leaf code)) entries)
    go start (Branch _ children) = back (count children - 1)
      where
        back index = if index < 0 then start else go (back (index - 1)) (at children index)
foldlEntries' step = go
  where
    go !total Empty = total
    go total (Leaf code key value) = step total (W# code) key value
    go total (Collision code entries) = List.foldl' go total (map (uncurry (Leaf code)) entries)
    go total (Branch _ children) = foldChildren' go total children
{-# INLINE foldlEntries' #-}
