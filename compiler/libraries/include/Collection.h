-- What all four kinds of sets and maps derive from their basic operations. TREE is the type, KEY its keys, ENTRY
-- what it lists, and ORDERED the context that searching needs. OTHER is a collection with the same keys.

infixl 9 \\ --

notMember :: ORDERED KEY -> TREE -> Bool
notMember key = not . member key

(\\) :: ORDERED TREE -> OTHER -> TREE
(\\) = difference

unions :: ORDERED_AND(Foldable f) f (TREE) -> TREE
unions collections = Foldable.foldl' union empty collections
{-# INLINE unions #-}

findMin, findMax :: TREE -> ENTRY
findMin = fromMaybe (error (NAME ++ ".findMin: empty " ++ KIND ++ " has no minimal element")) . lookupMin
findMax = fromMaybe (error (NAME ++ ".findMax: empty " ++ KIND ++ " has no maximal element")) . lookupMax

leastAndRest, greatestAndRest :: TREE -> Maybe (ENTRY, TREE)
leastAndRest tree = lookupMin tree >>= \entry -> Just $! (entry,) $! deleteMin tree
greatestAndRest tree = lookupMax tree >>= \entry -> Just $! (entry,) $! deleteMax tree
{-# INLINE leastAndRest #-}
{-# INLINE greatestAndRest #-}

deleteFindMin, deleteFindMax :: TREE -> (ENTRY, TREE)
deleteFindMin = fromMaybe (error (cannotDelete "Min" "minimal"), empty) . leastAndRest
deleteFindMax = fromMaybe (error (cannotDelete "Max" "maximal"), empty) . greatestAndRest

cannotDelete :: String -> String -> String
cannotDelete end extreme =
  NAME ++ ".deleteFind" ++ end ++ ": can not return the " ++ extreme ++ " element of an empty " ++ KIND

toList, toAscList, toDescList :: TREE -> [ENTRY]
toList tree = build (\cons nil -> foldrEntries (\k VALUE(x) rest -> cons (entryOf k VALUE(x)) rest) nil tree)
toAscList tree = toList tree
toDescList = foldlEntries (\rest k VALUE(x) -> entryOf k VALUE(x) : rest) []
{-# INLINE toList #-}
{-# INLINE toAscList #-}

instance ORDERED Semigroup (TREE) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance ORDERED Monoid (TREE) where
  mempty = empty
  mconcat = unions

instance ORDERED IsList (TREE) where
  type Item (TREE) = ENTRY
  fromList = fromEntries
  toList = toAscList

instance EVERY(Show) Show (TREE) where
  showsPrec precedence = showsUnaryWith showsPrec "fromList" precedence . toList

instance ORDERED_EVERY(Read) Read (TREE) where
  readPrec = readData (readUnaryWith readPrec "fromList" fromEntries)

instance EVERY(NFData) NFData (TREE) where
  rnf = foldlStrictly (\() k VALUE(x) -> rnf k VALUE(`seq` rnf x)) ()

instance ORDERED_EVERY(Data) Data (TREE) where
  gfoldl step start tree = start fromEntries `step` toList tree
  gunfold step start _ = step (start fromEntries)
  toConstr tree = indexConstr (dataTypeOf tree) 1
  dataTypeOf _ = listedType ("Data." ++ NAME ++ ".Internal." ++ NAME)
