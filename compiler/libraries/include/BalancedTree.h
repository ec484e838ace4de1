-- Weight-balanced search trees, after Adams, shared by sets and maps. TREE is the type, with keys k, and NAME its
-- name. VALUE(text) is the text in a map and nothing in a set. Neither subtree of a node is more than three times
-- the size of the other, unless they hold one entry between them.

empty :: TREE
empty = Tip

null :: TREE -> Bool
null Tip = True
null _ = False

size :: TREE -> Int
size Tip = 0
size (Bin n _ VALUE(_) _ _) = n

bin :: k -> VALUE(a ->) TREE -> TREE -> TREE
bin k VALUE(x) l r = Bin (size l + size r + 1) k VALUE(x) l r
{-# INLINE bin #-}

inBalance :: Int -> Int -> Bool
inBalance left right = (left <= 3 * right && right <= 3 * left) || left + right <= 1
{-# INLINE inBalance #-}

-- | Makes a node of subtrees of the given sizes, which one insertion or deletion may have put out of balance.
sized :: Int -> Int -> k -> VALUE(a ->) TREE -> TREE -> TREE
sized left right k VALUE(x) l r
  | inBalance left right = Bin (left + right + 1) k VALUE(x) l r
  | otherwise = rotate k VALUE(x) l r
{-# INLINE sized #-}

balance :: k -> VALUE(a ->) TREE -> TREE -> TREE
balance k VALUE(x) !l !r = sized (size l) (size r) k VALUE(x) l r

-- | Rebuilds a node of the given size with one subtree changed. The size of the other follows from the old sizes,
-- which saves a visit to it.
changeLeft, changeRight :: (TREE -> TREE) -> Int -> k -> VALUE(a ->) TREE -> TREE -> TREE
changeLeft change n k VALUE(x) l r =
  let { !right = n - 1 - size l; !new = change l } in sized (size new) right k VALUE(x) new r
changeRight change n k VALUE(x) l r =
  let { !left = n - 1 - size r; !new = change r } in sized left (size new) k VALUE(x) l new
{-# INLINE changeLeft #-}
{-# INLINE changeRight #-}

rotate :: k -> VALUE(a ->) TREE -> TREE -> TREE
rotate !k VALUE(x) !l !r = case if size l > size r then l else r of
  Tip -> Tip
  Bin _ j VALUE(y) front back
    | size l > size r -> case back of
        Bin n i VALUE(z) p q | n >= 2 * size front -> bin i VALUE(z) (bin j VALUE(y) front p) (bin k VALUE(x) q r)
        _ -> bin j VALUE(y) front (bin k VALUE(x) back r)
    | otherwise -> case front of
        Bin n i VALUE(z) p q | n >= 2 * size back -> bin i VALUE(z) (bin k VALUE(x) l p) (bin j VALUE(y) q back)
        _ -> bin j VALUE(y) (bin k VALUE(x) l front) back
{-# NOINLINE rotate #-}

-- | Makes a tree of an entry between two trees of any sizes.
link :: k -> VALUE(a ->) TREE -> TREE -> TREE
link !k VALUE(x) !l !r
  | Bin n j VALUE(y) front back <- r, 3 * size l < n = balance j VALUE(y) (link k VALUE(x) l front) back
  | Bin n j VALUE(y) front back <- l, 3 * size r < n = balance j VALUE(y) front (link k VALUE(x) back r)
  | otherwise = bin k VALUE(x) l r

-- | Joins two trees, all of whose keys are in order.
link2 :: TREE -> TREE -> TREE
link2 Tip r = r
link2 l Tip = l
link2 l r
  | size l > size r, Bin _ k VALUE(x) _ _ <- maxNode l = link k VALUE(x) (deleteMax l) r
  | Bin _ k VALUE(x) _ _ <- minNode r = link k VALUE(x) l (deleteMin r)
  | otherwise = l

-- Searches give the node that holds the entry, or Tip.

minNode, maxNode :: TREE -> TREE
minNode (Bin _ _ VALUE(_) l@Bin {} _) = minNode l
minNode node = node
maxNode (Bin _ _ VALUE(_) _ r@Bin {}) = maxNode r
maxNode node = node

findNode :: Ord k => k -> TREE -> TREE
findNode !_ Tip = Tip
findNode key node@(Bin _ k VALUE(_) l r) = case compare key k of
  LT -> findNode key l
  GT -> findNode key r
  EQ -> node

-- | The last node whose key passes a test, and the first that fails it. The test passes up to some key.
lastPassing, firstFailing :: (k -> Bool) -> TREE -> TREE
lastPassing passes = go Tip
  where
    go best Tip = best
    go best node@(Bin _ k VALUE(_) l r) = if passes k then go node r else go best l
firstFailing passes = go Tip
  where
    go best Tip = best
    go best node@(Bin _ k VALUE(_) l r) = if passes k then go best r else go node l
{-# INLINE lastPassing #-}
{-# INLINE firstFailing #-}

nodeAt :: Int -> TREE -> TREE
nodeAt !_ Tip = Tip
nodeAt i node@(Bin _ _ VALUE(_) l r) = case compare i (size l) of
  LT -> nodeAt i l
  GT -> nodeAt (i - size l - 1) r
  EQ -> node

member :: Ord k => k -> TREE -> Bool
member key tree = not (null (findNode key tree))

lookupMin, lookupMax :: TREE -> Maybe ENTRY
lookupMin = rootEntry . minNode
lookupMax = rootEntry . maxNode

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> TREE -> Maybe ENTRY
lookupLT !key tree = rootEntry (lastPassing (< key) tree)
lookupLE !key tree = rootEntry (lastPassing (<= key) tree)
lookupGT !key tree = rootEntry (firstFailing (<= key) tree)
lookupGE !key tree = rootEntry (firstFailing (< key) tree)

lookupIndex :: Ord k => k -> TREE -> Maybe Int
lookupIndex !key = go 0
  where
    go !_ Tip = Nothing
    go before (Bin _ k VALUE(_) l r) = case compare key k of
      LT -> go before l
      GT -> go (before + size l + 1) r
      EQ -> Just $! before + size l

elemAt :: Int -> TREE -> ENTRY
elemAt i = fromMaybe (error (NAME ++ ".elemAt: index out of range")) . rootEntry . nodeAt i

-- | Replaces an entry with an equal key.
insertEntry :: Ord k => k -> VALUE(a ->) TREE -> TREE
insertEntry !key VALUE(new) Tip = Bin 1 key VALUE(new) Tip Tip
insertEntry key VALUE(new) (Bin n k VALUE(x) l r) = case compare key k of
  LT -> changeLeft (insertEntry key VALUE(new)) n k VALUE(x) l r
  GT -> changeRight (insertEntry key VALUE(new)) n k VALUE(x) l r
  EQ -> Bin n key VALUE(new) l r

delete :: Ord k => k -> TREE -> TREE
delete !_ Tip = Tip
delete key (Bin n k VALUE(x) l r) = case compare key k of
  LT -> changeLeft (delete key) n k VALUE(x) l r
  GT -> changeRight (delete key) n k VALUE(x) l r
  EQ -> link2 l r

deleteMin, deleteMax :: TREE -> TREE
deleteMin Tip = Tip
deleteMin (Bin _ _ VALUE(_) Tip r) = r
deleteMin (Bin n k VALUE(x) l r) = changeLeft deleteMin n k VALUE(x) l r
deleteMax Tip = Tip
deleteMax (Bin _ _ VALUE(_) l Tip) = l
deleteMax (Bin n k VALUE(x) l r) = changeRight deleteMax n k VALUE(x) l r

-- | Replaces the subtree whose root has the given position.
changeAt :: String -> (k -> VALUE(a ->) TREE -> TREE -> TREE) -> Int -> TREE -> TREE
changeAt function _ !_ Tip = error (NAME ++ "." ++ function ++ ": index out of range")
changeAt function replace i (Bin n k VALUE(x) l r) = case compare i (size l) of
  LT -> changeLeft (changeAt function replace i) n k VALUE(x) l r
  GT -> changeRight (changeAt function replace (i - size l - 1)) n k VALUE(x) l r
  EQ -> replace k VALUE(x) l r

deleteAt :: Int -> TREE -> TREE
deleteAt = changeAt "deleteAt" (\_ VALUE(_) -> link2)

take, drop :: Int -> TREE -> TREE
take count tree = case tree of
  Bin n k VALUE(x) l r
    | count <= size l -> take count l
    | count < n -> link k VALUE(x) l (take (count - size l - 1) r)
  _ -> tree
drop count tree = case tree of
  Bin _ k VALUE(x) l r
    | count > size l -> drop (count - size l - 1) r
    | count > 0 -> link k VALUE(x) (drop count l) r
  _ -> tree

splitAt :: Int -> TREE -> (TREE, TREE)
splitAt count tree = strictPair (take count tree) (drop count tree)

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> TREE -> TREE
takeWhileAntitone passes = fst . spanAntitone passes
dropWhileAntitone passes = snd . spanAntitone passes

spanAntitone :: (k -> Bool) -> TREE -> (TREE, TREE)
spanAntitone _ Tip = (Tip, Tip)
spanAntitone passes (Bin _ k VALUE(x) l r)
  | passes k = case spanAntitone passes r of (front, back) -> strictPair (link k VALUE(x) l front) back
  | otherwise = case spanAntitone passes l of (front, back) -> strictPair front (link k VALUE(x) back r)

-- | The smaller keys, the node with the key, and the larger keys.
splitAround :: Ord k => k -> TREE -> (# TREE, TREE, TREE #)
splitAround !_ Tip = (# Tip, Tip, Tip #)
splitAround key node@(Bin _ k VALUE(x) l r) = case compare key k of
  LT | (# less, found, more #) <- splitAround key l, !back <- link k VALUE(x) more r -> (# less, found, back #)
  GT | (# less, found, more #) <- splitAround key r, !front <- link k VALUE(x) l less -> (# front, found, more #)
  _ -> (# l, node, r #)

split :: Ord k => k -> TREE -> (TREE, TREE)
split key tree = case splitAround key tree of (# less, _, more #) -> (less, more)

splitRoot :: TREE -> [TREE]
splitRoot Tip = []
splitRoot (Bin _ k VALUE(x) l r) = [l, Bin 1 k VALUE(x) Tip Tip, r]

-- | Prefers the entries of the first tree.
union :: Ord k => TREE -> TREE -> TREE
union first Tip = first
union Tip second = second
union (Bin 1 k VALUE(x) _ _) second = insertEntry k VALUE(x) second
union first (Bin 1 k VALUE(x) _ _) = if member k first then first else insertEntry k VALUE(x) first
union first@(Bin n k VALUE(x) l r) second = case splitAround k second of
  (# less, _, more #) ->
    let { !front = union l less; !back = union r more }
     in if size front + size back + 1 == n then first else link k VALUE(x) front back

-- | The entries of the first tree whose keys are in the second, or with False those that are not.
selectBy :: Ord k => Bool -> TREE -> OTHER -> TREE
selectBy _ Tip _ = Tip
selectBy wanted tree Tip = if wanted then Tip else tree
selectBy wanted tree@(Bin n k VALUE(x) l r) other = case splitAround k other of
  (# less, found, more #) ->
    rebuild (null found /= wanted) tree n k VALUE(x) (selectBy wanted l less) (selectBy wanted r more)

-- | Rebuilds a node, or drops its entry, with parts of its subtrees. A node that loses nothing is shared.
rebuild :: Bool -> TREE -> Int -> k -> VALUE(a ->) TREE -> TREE -> TREE
rebuild keep node n k VALUE(x) !l !r
  | not keep = link2 l r
  | size l + size r + 1 == n = node
  | otherwise = link k VALUE(x) l r
{-# INLINE rebuild #-}

intersection, difference :: Ord k => TREE -> OTHER -> TREE
intersection = selectBy True
difference tree (Bin 1 k VALUE(_) _ _) = delete k tree
difference tree other = selectBy False tree other

disjoint :: Ord k => TREE -> OTHER -> Bool
disjoint Tip _ = True
disjoint _ Tip = True
disjoint (Bin 1 k VALUE(_) _ _) other = not (member k other)
disjoint (Bin _ k VALUE(_) l r) other = case splitAround k other of
  (# less, found, more #) -> null found && disjoint l less && disjoint r more

-- | Whether each entry of the first tree is related to the node with its key in the second.
containedIn :: Ord k => (VALUE(a ->) OTHER -> Bool) -> TREE -> OTHER -> Bool
containedIn _ Tip _ = True
containedIn related (Bin n k VALUE(x) l r) other
  | n > size other = False
  | n == 1 = related VALUE(x) (findNode k other)
  | otherwise = case splitAround k other of
      (# less, found, more #) -> related VALUE(x) found && containedIn related l less && containedIn related r more

filterEntries :: (k -> VALUE(a ->) Bool) -> TREE -> TREE
filterEntries _ Tip = Tip
filterEntries keep node@(Bin n k VALUE(x) l r) =
  rebuild (keep k VALUE(x)) node n k VALUE(x) (filterEntries keep l) (filterEntries keep r)

partitionEntries :: (k -> VALUE(a ->) Bool) -> TREE -> (TREE, TREE)
partitionEntries _ Tip = (Tip, Tip)
partitionEntries keep node@(Bin n k VALUE(x) l r) = case (partitionEntries keep l, partitionEntries keep r) of
  ((leftIn, leftOut), (rightIn, rightOut)) ->
    let kept = keep k VALUE(x)
     in strictPair (rebuild kept node n k VALUE(x) leftIn rightIn)
       (rebuild (not kept) node n k VALUE(x) leftOut rightOut)

-- | Pushes the nodes on the way to the least key. The right subtree of each is still to be visited.
descend :: TREE -> [TREE] -> [TREE]
descend Tip path = path
descend node@(Bin _ _ VALUE(_) l _) path = descend l (node : path)

-- | A loop over an explicit path, so that a consumer that fuses with it becomes a loop too.
foldrEntries :: (k -> VALUE(a ->) b -> b) -> b -> TREE -> b
foldrEntries step end tree = go tree []
  where
    go subtree path = case descend subtree path of
      Bin _ k VALUE(x) _ r : rest -> step k VALUE(x) (go r rest)
      _ -> end
{-# INLINE foldrEntries #-}

foldlEntries, foldlStrictly :: (b -> k -> VALUE(a ->) b) -> b -> TREE -> b
foldlEntries _ start Tip = start
foldlEntries step start (Bin _ k VALUE(x) l r) = foldlEntries step (step (foldlEntries step start l) k VALUE(x)) r
foldlStrictly _ !total Tip = total
foldlStrictly step total (Bin _ k VALUE(x) l r) =
  let !front = foldlStrictly step total l in foldlStrictly step (step front k VALUE(x)) r

foldrStrictly :: (k -> VALUE(a ->) b -> b) -> b -> TREE -> b
foldrStrictly _ !total Tip = total
foldrStrictly step total (Bin _ k VALUE(x) l r) = foldrStrictly step (step k VALUE(x) $! foldrStrictly step total r) l

foldMapEntries :: Monoid m => (k -> VALUE(a ->) m) -> TREE -> m
foldMapEntries _ Tip = mempty
foldMapEntries f (Bin 1 k VALUE(x) _ _) = f k VALUE(x)
foldMapEntries f (Bin _ k VALUE(x) l r) = foldMapEntries f l <> f k VALUE(x) <> foldMapEntries f r

-- | A tree being built from entries. While they ascend, it is a stack of entries, the latest first, each with a
-- complete tree of the entries before it; equal trees are joined like the digits of a binary counter.
data Builder k VALUE(a) = Started | Pending !k VALUE(a) !(TREE) !(Builder k VALUE(a)) | Unordered !(TREE)

addGreatest :: k -> VALUE(a ->) Builder k VALUE(a) -> Builder k VALUE(a)
addGreatest key VALUE(new) = carry Tip
  where
    carry r (Pending k VALUE(x) l rest) | size l == size r = carry (bin k VALUE(x) l r) rest
    carry r rest = Pending key VALUE(new) r rest

-- | Adds an entry in constant time if it is the greatest so far, and otherwise with the given insertion.
addEntry ::
  Ord k => (TREE -> TREE) -> (Builder k VALUE(a) -> Builder k VALUE(a)) -> k -> Builder k VALUE(a) -> Builder k VALUE(a)
addEntry insertion append key builder = if ascending then append builder else Unordered (insertion (finish builder))
  where
    ascending = case builder of
      Started -> True
      Pending latest VALUE(_) _ _ -> latest < key
      Unordered _ -> False
{-# INLINE addEntry #-}

finish :: Builder k VALUE(a) -> TREE
finish (Unordered tree) = tree
finish builder = go Tip builder
  where
    go !r (Pending k VALUE(x) l rest) = go (link k VALUE(x) l r) rest
    go r _ = r

-- | Whether the keys are in order, the sizes right and the nodes in balance.
valid :: Ord k => TREE -> Bool
valid tree = sound tree && and (zipWith (<) inOrder (tail inOrder))
  where
    inOrder = foldrEntries (\k VALUE(_) -> (k :)) [] tree
    sound Tip = True
    sound (Bin n _ VALUE(_) l r) = n == size l + size r + 1 && inBalance (size l) (size r) && sound l && sound r
