{-# LANGUAGE UnboxedTuples #-}

-- | 2-3 finger trees annotated with sizes, after Hinze and Paterson, /Finger trees: a simple general-purpose data
-- structure/. The spine is lazy, which keeps the amortised bounds when old versions are used again.
module Data.Sequence.FingerTree
  ( FingerTree (EmptyTree), Element (..), Sized (..), Grown (..), cons, snoc, viewFirst, viewLast, append
  , locate, alterAt, growAt, splitTree, fromElements, generate, replicateTree, mapIndexed, reverseTree, foldlStrictly
  ) where

import Data.Foldable

data FingerTree a = EmptyTree | Single a | Deep {-# UNPACK #-} !Int !(Digit a) (FingerTree (Node a)) !(Digit a)

data Digit a = One a | Two a a | Three a a a | Four a a a a
  deriving (Functor, Foldable, Traversable)

data Node a = Node2 {-# UNPACK #-} !Int a a | Node3 {-# UNPACK #-} !Int a a a
  deriving (Functor, Foldable, Traversable)

newtype Element a = Element {element :: a}

deriving instance Functor FingerTree
deriving instance Foldable FingerTree
deriving instance Traversable FingerTree

class Sized a where
  size :: a -> Int

instance Sized (Element a) where
  size _ = 1

instance Sized (Node a) where
  size (Node2 n _ _) = n
  size (Node3 n _ _ _) = n

instance Sized a => Sized (Digit a) where
  size (One a) = size a
  size (Two a b) = size a + size b
  size (Three a b c) = size a + size b + size c
  size (Four a b c d) = size a + size b + size c + size d

instance Sized a => Sized (FingerTree a) where
  size EmptyTree = 0
  size (Single a) = size a
  size (Deep n _ _ _) = n

node2 :: Sized a => a -> a -> Node a
node2 a b = Node2 (size a + size b) a b

node3 :: Sized a => a -> a -> a -> Node a
node3 a b c = Node3 (size a + size b + size c) a b c

nodeDigit :: Node a -> Digit a
nodeDigit (Node2 _ a b) = Two a b
nodeDigit (Node3 _ a b c) = Three a b c

digitTree :: Int -> Digit a -> FingerTree a
digitTree !_ (One a) = Single a
digitTree n (Two a b) = Deep n (One a) EmptyTree (One b)
digitTree n (Three a b c) = Deep n (Two a b) EmptyTree (One c)
digitTree n (Four a b c d) = Deep n (Two a b) EmptyTree (Two c d)

cons :: Sized a => a -> FingerTree a -> FingerTree a
cons x EmptyTree = Single x
cons x (Single a) = Deep (size x + size a) (One x) EmptyTree (One a)
cons x (Deep n front middle back) = case front of
  One a -> Deep (n + size x) (Two x a) middle back
  Two a b -> Deep (n + size x) (Three x a b) middle back
  Three a b c -> Deep (n + size x) (Four x a b c) middle back
  Four a b c d -> let !node = node3 b c d in middle `seq` Deep (n + size x) (Two x a) (cons node middle) back

snoc :: Sized a => FingerTree a -> a -> FingerTree a
snoc EmptyTree x = Single x
snoc (Single a) x = Deep (size a + size x) (One a) EmptyTree (One x)
snoc (Deep n front middle back) x = case back of
  One a -> Deep (n + size x) front middle (Two a x)
  Two a b -> Deep (n + size x) front middle (Three a b x)
  Three a b c -> Deep (n + size x) front middle (Four a b c x)
  Four a b c d -> let !node = node3 a b c in middle `seq` Deep (n + size x) front (snoc middle node) (Two d x)

-- | The element at one end, and the others, of a tree that is not empty.
viewFirst, viewLast :: Sized a => FingerTree a -> (# a, FingerTree a #)
viewFirst (Deep n front middle back) = case front of
  One a -> with a (withoutFront (n - size a) middle back)
  Two a b -> with a (Deep (n - size a) (One b) middle back)
  Three a b c -> with a (Deep (n - size a) (Two b c) middle back)
  Four a b c d -> with a (Deep (n - size a) (Three b c d) middle back)
viewFirst tree = only tree
viewLast (Deep n front middle back) = case back of
  One a -> with a (withoutBack (n - size a) front middle)
  Two a b -> with b (Deep (n - size b) front middle (One a))
  Three a b c -> with c (Deep (n - size c) front middle (Two a b))
  Four a b c d -> with d (Deep (n - size d) front middle (Three a b c))
viewLast tree = only tree

with :: a -> b -> (# a, b #)
with x !rest = (# x, rest #)
{-# INLINE with #-}

only :: FingerTree a -> (# a, FingerTree a #)
only (Single a) = (# a, EmptyTree #)
only _ = errorWithoutStackTrace "Data.Sequence: no element"

-- | A tree of the given size that has lost a digit, which it borrows from its middle.
withoutFront :: Int -> FingerTree (Node a) -> Digit a -> FingerTree a
withoutFront !n EmptyTree back = digitTree n back
withoutFront n middle back = case viewFirst middle of (# node, rest #) -> Deep n (nodeDigit node) rest back

withoutBack :: Int -> Digit a -> FingerTree (Node a) -> FingerTree a
withoutBack !n front EmptyTree = digitTree n front
withoutBack n front middle = case viewLast middle of (# node, rest #) -> Deep n front rest (nodeDigit node)

-- | Joins two trees with a few elements between them.
append :: Sized a => FingerTree a -> [a] -> FingerTree a -> FingerTree a
append EmptyTree between right = foldr (\x !rest -> cons x rest) right between
append left between EmptyTree = foldl' snoc left between
append (Single a) between right = cons a (foldr (\x !rest -> cons x rest) right between)
append left between (Single a) = snoc (foldl' snoc left between) a
append (Deep m front leftMiddle inner) between (Deep n outer rightMiddle back) =
  let !middle = append leftMiddle (nodes (prepend inner (foldr (\x !rest -> x : rest) (prepend outer []) between))) rightMiddle
   in Deep (m + sum (map size between) + n) front middle back

prepend :: Digit a -> [a] -> [a]
prepend digit !rest = case digit of
  One a -> a : rest
  Two a b -> a : b : rest
  Three a b c -> a : b : c : rest
  Four a b c d -> a : b : c : d : rest

-- | Groups two or more elements.
nodes :: Sized a => [a] -> [Node a]
nodes [a, b] = let !node = node2 a b in [node]
nodes [a, b, c, d] = let { !first = node2 a b; !second = node2 c d } in [first, second]
nodes (a : b : c : rest) = let { !node = node3 a b c; !others = nodes rest } in node : others
nodes _ = []

-- | The element that covers a position within the tree, and the position within that element.
locate :: Sized a => Int -> FingerTree a -> (# Int, a #)
locate !i (Deep n front middle back)
  | i < size front = inDigit i front
  | i >= n - size back = inDigit (i - (n - size back)) back
  | otherwise = case locate (i - size front) middle of (# j, node #) -> inNode j node
locate i tree = case only tree of (# x, _ #) -> (# i, x #)

inDigit :: Sized a => Int -> Digit a -> (# Int, a #)
inDigit !i (One a) = (# i, a #)
inDigit i (Two a b) = skipping a (\j -> (# j, b #)) i
inDigit i (Three a b c) = skipping a (skipping b (\j -> (# j, c #))) i
inDigit i (Four a b c d) = skipping a (skipping b (skipping c (\j -> (# j, d #)))) i

inNode :: Sized a => Int -> Node a -> (# Int, a #)
inNode i (Node2 _ a b) = skipping a (\j -> (# j, b #)) i
inNode i (Node3 _ a b c) = skipping a (skipping b (\j -> (# j, c #))) i

skipping :: Sized a => a -> (Int -> (# Int, a #)) -> Int -> (# Int, a #)
skipping x later !i = if i < size x then (# i, x #) else let !j = i - size x in later j
{-# INLINE skipping #-}

-- | Replaces the element that covers a position within the tree by one of the same size.
alterAt :: Sized a => (Int -> a -> (# a #)) -> Int -> FingerTree a -> FingerTree a
alterAt _ !_ EmptyTree = EmptyTree
alterAt f i (Single a) = case f i a of (# x #) -> Single x
alterAt f i (Deep n front middle back)
  | i < size front = Deep n (alterDigit f i front) middle back
  | i >= n - size back = Deep n front middle (alterDigit f (i - (n - size back)) back)
  | otherwise = let !changed = alterAt (alterNode f) (i - size front) middle in Deep n front changed back

alterDigit :: Sized a => (Int -> a -> (# a #)) -> Int -> Digit a -> Digit a
alterDigit f !i digit = case digit of
  One a -> replacing f a One i
  Two a b -> trying f a (`Two` b) (replacing f b (Two a)) i
  Three a b c -> trying f a (\x -> Three x b c) (trying f b (\x -> Three a x c) (replacing f c (Three a b))) i
  Four a b c d ->
    let late = trying f c (\x -> Four a b x d) (replacing f d (Four a b c))
     in trying f a (\x -> Four x b c d) (trying f b (\x -> Four a x c d) late) i

alterNode :: Sized a => (Int -> a -> (# a #)) -> Int -> Node a -> (# Node a #)
alterNode f !i node = case altered of !result -> (# result #)
  where
    altered = case node of
      Node2 n a b -> trying f a (\x -> Node2 n x b) (replacing f b (Node2 n a)) i
      Node3 n a b c ->
        trying f a (\x -> Node3 n x b c) (trying f b (\x -> Node3 n a x c) (replacing f c (Node3 n a b))) i

replacing :: (Int -> a -> (# a #)) -> a -> (a -> b) -> Int -> b
replacing f old rebuild !i = case f i old of (# new #) -> rebuild new
{-# INLINE replacing #-}

trying :: Sized a => (Int -> a -> (# a #)) -> a -> (a -> b) -> (Int -> b) -> Int -> b
trying f old rebuild later i = if i < size old then replacing f old rebuild i else later (i - size old)
{-# INLINE trying #-}

-- | What an element has become by an insertion into it.
data Grown a = Larger a | Divided a a

-- | Adds one to the size of the element that covers a position within the tree.
growAt :: Sized a => (Int -> a -> Grown a) -> Int -> FingerTree a -> FingerTree a
growAt _ !_ EmptyTree = EmptyTree
growAt f i (Single a) = case f i a of
  Larger x -> Single x
  Divided x y -> Deep (size a + 1) (One x) EmptyTree (One y)
growAt f i (Deep n front middle back)
  | i < size front = case growAmong i (prepend front []) of
      [a, b, c, d, e] -> let !inner = (`cons` middle) $! node3 c d e in Deep (n + 1) (Two a b) inner back
      few -> Deep (n + 1) (listDigit few) middle back
  | i >= n - size back = case growAmong (i - (n - size back)) (prepend back []) of
      [a, b, c, d, e] -> let !inner = snoc middle $! node3 a b c in Deep (n + 1) front inner (Two d e)
      few -> Deep (n + 1) front middle (listDigit few)
  | otherwise = let !changed = growAt (growNode f) (i - size front) middle in Deep (n + 1) front changed back
  where
    growAmong !_ [] = []
    growAmong j (a : rest)
      | j >= size a = (a :) $! growAmong (j - size a) rest
      | otherwise = case f j a of { Larger x -> x : rest; Divided x y -> x : y : rest }

listDigit :: [a] -> Digit a
listDigit [a] = One a
listDigit [a, b] = Two a b
listDigit [a, b, c] = Three a b c
listDigit [a, b, c, d] = Four a b c d
listDigit _ = errorWithoutStackTrace "Data.Sequence: no such digit"

growNode :: Sized a => (Int -> a -> Grown a) -> Int -> Node a -> Grown (Node a)
growNode f !i (Node2 n a b)
  | i < size a = case f i a of { Larger x -> two x b; Divided x y -> three x y b }
  | otherwise = case f (i - size a) b of { Larger x -> two a x; Divided x y -> three a x y }
  where
    two x y = Larger $! Node2 (n + 1) x y
    three x y z = Larger $! Node3 (n + 1) x y z
growNode f i (Node3 n a b c)
  | i < size a = case f i a of { Larger x -> three x b c; Divided x y -> four x y b c }
  | i < n - size c = case f (i - size a) b of { Larger x -> three a x c; Divided x y -> four a x y c }
  | otherwise = case f (i - (n - size c)) c of { Larger x -> three a b x; Divided x y -> four a b x y }
  where
    three x y z = Larger $! Node3 (n + 1) x y z
    four w x y z = let { !first = node2 w x; !second = node2 y z } in Divided first second

data Split t a = Split !t a !t

-- | What comes before the element that covers a position within the tree, that element, and what comes after.
splitTree :: Sized a => Int -> FingerTree a -> (# FingerTree a, a, FingerTree a #)
splitTree !i (Deep n front middle back)
  | i < size front = case splitDigit i front of
      Split before x after -> parts (smallTree before) x (\rest -> withFront rest after middle back)
  | i >= n - size back = case splitDigit (i - (n - size back)) back of
      Split before x after ->
        parts (withBack (n - size back + sizeOf before) front middle before) x (const (smallTree after))
  | otherwise = case splitTree (i - size front) middle of
      (# left, node, right #) -> case splitDigit (i - size front - size left) (nodeDigit node) of
        Split before x after ->
          parts (withBack (size front + size left + sizeOf before) front left before) x
            (\rest -> withFront rest after right back)
  where
    parts !left x right = let !rest = right (n - size left - size x) in (# left, x, rest #)
    sizeOf = maybe 0 size
    smallTree = maybe EmptyTree (\digit -> digitTree (size digit) digit)
    withFront total digit inner end = maybe (withoutFront total inner end) (\start -> Deep total start inner end) digit
    withBack total start inner = maybe (withoutBack total start inner) (Deep total start inner)
splitTree _ tree = case only tree of (# x, _ #) -> (# EmptyTree, x, EmptyTree #)

splitDigit :: Sized a => Int -> Digit a -> Split (Maybe (Digit a)) a
splitDigit !i digit = case digit of
  One a -> Split Nothing a Nothing
  Two a b
    | i < size a -> Split Nothing a (Just (One b))
    | otherwise -> Split (Just (One a)) b Nothing
  Three a b c
    | i < size a -> Split Nothing a (Just (Two b c))
    | i < size a + size b -> Split (Just (One a)) b (Just (One c))
    | otherwise -> Split (Just (Two a b)) c Nothing
  Four a b c d
    | i < size a -> Split Nothing a (Just (Three b c d))
    | i < size a + size b -> Split (Just (One a)) b (Just (Two c d))
    | i < size a + size b + size c -> Split (Just (Two a b)) c (Just (One d))
    | otherwise -> Split (Just (Three a b c)) d Nothing

-- | Builds a level at a time, out of nodes of three.
fromElements :: Sized a => [a] -> FingerTree a
fromElements (a : b : c : others@(_ : _)) = case group others of
  (# middle, back #) ->
    let !inner = fromElements middle
        !front = Three a b c
     in Deep (size front + size inner + size back) front inner back
  where
    group [x] = (# [], One x #)
    group [x, y] = (# [], Two x y #)
    group [x, y, z] = (# [], Three x y z #)
    group [] = errorWithoutStackTrace "Data.Sequence: no element"
    group (x : y : z : rest) = let !node = node3 x y z in case group rest of (# later, end #) -> (# node : later, end #)
fromElements few = foldl' snoc EmptyTree few

-- | A tree of a number of elements of one size, each made lazily from its position.
generate :: Int -> Int -> (Int -> a) -> Int -> FingerTree a
generate !count !width make !start = shaped count width (\i -> make (start + i * width)) middle
  where
    middle skipped = generate ((count - 2) `quot` 3) (3 * width) node (start + skipped * width)
    node at = Node3 (3 * width) (make at) (make (at + width)) (make (at + 2 * width))

-- | Shares its nodes, and so takes logarithmic time and space.
replicateTree :: Int -> Int -> a -> FingerTree a
replicateTree !count !width x =
  shaped count width (const x) (\_ -> replicateTree ((count - 2) `quot` 3) (3 * width) (Node3 (3 * width) x x x))

-- | Puts as few elements into the digits as leaves whole nodes of three for the middle, which is told how many
-- come before it.
shaped :: Int -> Int -> (Int -> a) -> (Int -> FingerTree (Node a)) -> FingerTree a
shaped 0 _ _ _ = EmptyTree
shaped 1 _ at _ = Single (at 0)
shaped count width at middle = case (count - 2) `rem` 3 of
  0 -> Deep (count * width) (One (at 0)) (middle 1) final
  1 -> Deep (count * width) (Two (at 0) (at 1)) (middle 2) final
  _ -> Deep (count * width) (Three (at 0) (at 1) (at 2)) (middle 3) final
  where
    final = One (at (count - 1))
{-# INLINE shaped #-}

-- | Maps each element, lazily, with the position at which it starts.
mapIndexed :: Sized a => (Int -> a -> b) -> Int -> FingerTree a -> FingerTree b
mapIndexed _ !_ EmptyTree = EmptyTree
mapIndexed f i (Single a) = Single (f i a)
mapIndexed f i (Deep n front middle back) =
  Deep n (digit i front) (mapIndexed node (i + size front) middle) (digit (i + n - size back) back)
  where
    digit !j (One a) = One (f j a)
    digit j (Two a b) = Two (f j a) (after j a b)
    digit j (Three a b c) = Three (f j a) (after j a b) (after (j + size a) b c)
    digit j (Four a b c d) = Four (f j a) (after j a b) (after (j + size a) b c) (after (j + size a + size b) c d)
    node !j (Node2 m a b) = Node2 m (f j a) (after j a b)
    node j (Node3 m a b c) = Node3 m (f j a) (after j a b) (after (j + size a) b c)
    after j previous = f $! j + size previous

reverseTree :: (a -> a) -> FingerTree a -> FingerTree a
reverseTree _ EmptyTree = EmptyTree
reverseTree f (Single a) = Single (f a)
reverseTree f (Deep n front middle back) = Deep n (digit back) (reverseTree node middle) (digit front)
  where
    digit (One a) = One (f a)
    digit (Two a b) = Two (f b) (f a)
    digit (Three a b c) = Three (f c) (f b) (f a)
    digit (Four a b c d) = Four (f d) (f c) (f b) (f a)
    node (Node2 m a b) = Node2 m (f b) (f a)
    node (Node3 m a b c) = Node3 m (f c) (f b) (f a)

foldlStrictly :: (b -> a -> b) -> b -> FingerTree a -> b
foldlStrictly _ !total EmptyTree = total
foldlStrictly step total (Single a) = step total a
foldlStrictly step total (Deep _ front middle back) = digit (foldlStrictly node (digit total front) middle) back
  where
    andThen !before x = step before x
    digit before (One a) = before `andThen` a
    digit before (Two a b) = before `andThen` a `andThen` b
    digit before (Three a b c) = before `andThen` a `andThen` b `andThen` c
    digit before (Four a b c d) = before `andThen` a `andThen` b `andThen` c `andThen` d
    node before (Node2 _ a b) = before `andThen` a `andThen` b
    node before (Node3 _ a b c) = before `andThen` a `andThen` b `andThen` c
