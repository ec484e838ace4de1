-- | Documents as sets of layouts, after Hughes, /The design of a pretty-printing library/.
--
-- A document in normal form is a run of text, line breaks and indentation that may fork into a choice. Both sides
-- of a choice hold the same text, and no first line on the left is shorter than one on the right.
module Text.PrettyPrint.Internal.Layout
  ( Doc (..), AnnotDetails (..), TextDetails (..), widthOf, spaces
  , isEmpty, beside, above, besideAll, aboveAll, indented, separate, fill, reduceDoc, choose, first
  ) where

import Control.DeepSeq

data TextDetails = Chr {-# UNPACK #-} !Char | Str String | PStr String
  deriving (Eq, Show)

data AnnotDetails a = AnnotStart | NoAnnot !TextDetails {-# UNPACK #-} !Int | AnnotEnd a
  deriving (Eq, Show, Functor)

data Doc a
  = Empty
  | Break (Doc a)
  | Text !(AnnotDetails a) (Doc a)
  | Nest {-# UNPACK #-} !Int (Doc a)
  | Choice (Doc a) (Doc a)
  | -- | The set without layouts.
    Impossible
  | -- | Compositions wait until they can be regrouped to the right, where they are cheap. The flag asks for a
    -- space, or forbids that lines overlap.
    Beside (Doc a) !Bool (Doc a)
  | Above (Doc a) !Bool (Doc a)
  deriving (Functor)

instance NFData TextDetails where
  rnf (Chr _) = ()
  rnf (Str string) = rnf string
  rnf (PStr string) = rnf string

instance NFData a => NFData (AnnotDetails a) where
  rnf AnnotStart = ()
  rnf (NoAnnot details _) = rnf details
  rnf (AnnotEnd annotation) = rnf annotation

widthOf :: AnnotDetails a -> Int
widthOf (NoAnnot _ width) = width
widthOf _ = 0

spaces :: Int -> AnnotDetails a
spaces count = NoAnnot (Str (replicate count ' ')) count

isEmpty :: Doc a -> Bool
isEmpty Empty = True
isEmpty _ = False

beside, above :: Bool -> Doc a -> Doc a -> Doc a
beside = unlessEmpty . flip Beside
above = unlessEmpty . flip Above

unlessEmpty :: (Doc a -> Doc a -> Doc a) -> Doc a -> Doc a -> Doc a
unlessEmpty _ p Empty = p
unlessEmpty _ Empty q = q
unlessEmpty join p q = join p q

besideAll, aboveAll :: Bool -> [Doc a] -> Doc a
besideAll = joinAll . flip Beside
aboveAll = joinAll . flip Above

joinAll :: (Doc a -> Doc a -> Doc a) -> [Doc a] -> Doc a
joinAll join docs = case filter (not . isEmpty) docs of
  [] -> Empty
  present -> foldr1 join present

-- | The normal form.
reduceDoc :: Doc a -> Doc a
reduceDoc (Beside left gap right) = onto left (reduceDoc right)
  where
    onto (Beside p inner q) rest | inner == gap = onto p (onto q rest)
    onto p rest = continue gap (reduceDoc p) rest
reduceDoc (Above upper apart lower) = onto upper apart (reduceDoc lower)
  where
    onto (Above p inner q) outer rest = onto p inner (onto q outer rest)
    onto p outer rest = stack outer (reduceDoc p) 0 rest
reduceDoc normal = normal

-- The functions below take and give normal forms.

indented :: Int -> Doc a -> Doc a
indented !depth doc = case doc of
  Nest more inner -> indented (depth + more) inner
  Impossible -> Impossible
  Empty -> Empty
  _ -> if depth == 0 then doc else Nest depth doc

-- | Puts a document at the end of the last line of another.
continue :: Bool -> Doc a -> Doc a -> Doc a
continue gap doc next = case doc of
  Empty -> next
  Break rest -> Break (continue gap rest next)
  Text details rest -> Text details (if isEmpty rest then afterText gap next else continue gap rest next)
  Nest depth rest -> Nest depth (continue gap rest next)
  Choice wide narrow -> Choice (continue gap wide next) (continue gap narrow next)
  _ -> Impossible

afterText :: Bool -> Doc a -> Doc a
afterText _ Empty = Empty
afterText gap (Nest _ doc) = afterText gap doc
afterText gap doc = if gap then Text (NoAnnot (Chr ' ') 1) doc else doc

-- | Puts a document, at an indentation, under another.
stack :: Bool -> Doc a -> Int -> Doc a -> Doc a
stack apart doc !depth next = case doc of
  Empty -> indented depth next
  Break rest -> Break (stack apart rest depth next)
  Text details rest ->
    let left = depth - widthOf details
     in Text details (if isEmpty rest then underText apart left next else stack apart rest left next)
  Nest more rest -> Nest more (stack apart rest (depth - more) next)
  Choice wide narrow -> Choice (stack apart wide depth next) (stack apart narrow depth next)
  _ -> Impossible

-- | A line that would start to the right of the end of the last one joins it, where that is allowed.
underText :: Bool -> Int -> Doc a -> Doc a
underText _ !_ Empty = Empty
underText apart depth (Nest more doc) = underText apart (depth + more) doc
underText apart depth doc = if depth > 0 && not apart then Text (spaces depth) doc else Break (indented depth doc)

-- | The layouts that have a single line.
oneLine :: Doc a -> Doc a
oneLine doc = case doc of
  Empty -> Empty
  Text details rest -> Text details (oneLine rest)
  Nest depth rest -> Nest depth (oneLine rest)
  Choice wide _ -> oneLine wide
  _ -> Impossible

-- | Starts a group of documents with its first. Takes the others laid out on their own, which is how they follow
-- a first of several lines, and how they go on from the end of a single line, given the way back to the margin.
lead :: Doc a -> (Int -> Doc a) -> Doc a -> Int -> Doc a
lead below onward = go
  where
    go doc !depth = case doc of
      Empty -> onward depth
      Break rest -> Break (stack False rest depth below)
      Text details rest -> Text details (go (unindented rest) (depth - widthOf details))
      Nest more rest -> Nest more (go rest (depth - more))
      Choice wide narrow -> Choice (go wide depth) (stack False narrow depth below)
      _ -> Impossible

unindented :: Doc a -> Doc a
unindented (Nest _ doc) = unindented doc
unindented doc = doc

-- | All on one line, or each under the last. The flag asks for spaces.
separate :: Bool -> [Doc a] -> Doc a
separate gap docs = case dropWhile isEmpty docs of
  [] -> Empty
  doc : others ->
    let below = reduceDoc (aboveAll False others)
        sameLine = oneLine (afterText gap (reduceDoc (besideAll gap others)))
        onward depth = if isEmpty sameLine then Empty else Choice sameLine (underText False depth below)
     in lead below onward (reduceDoc doc) 0

-- | As many on each line as fit.
fill :: Bool -> [Doc a] -> Doc a
fill gap = fst . foldr (add . reduceDoc) (Empty, const Empty) . filter (not . isEmpty)
  where
    add doc ~(below, onward) = (whole, \depth -> Choice (sameLine depth) (underText False depth whole))
      where
        whole = lead below onward doc 0
        sameLine depth = afterText gap (lead below onward (unindented (oneLine doc)) (depth - fromEnum gap))

-- | The best layout for a page width and for the most text that a line should hold.
choose :: Int -> Int -> Doc a -> Doc a
choose page ribbon = go False page 0
  where
    go started !width !used doc = case doc of
      Break rest -> Break (go False (width - used) 0 rest)
      Text details rest -> Text details (go True width (used + widthOf details) rest)
      Nest depth rest -> if started then go True width used rest else Nest depth (go False (width - depth) 0 rest)
      Choice wide narrow
        | best <- go started width used wide, fits (min width ribbon - used) best -> best
        | otherwise -> go started width used narrow
      _ -> doc

fits :: Int -> Doc a -> Bool
fits room doc = room >= 0 && case doc of
  Text details rest -> fits (room - widthOf details) rest
  Impossible -> False
  _ -> True

-- | The first document, unless it has no layout.
first :: Doc a -> Doc a -> Doc a
first p q = if possible p then p else q
  where
    possible Impossible = False
    possible (Text _ rest) = possible rest
    possible (Nest _ rest) = possible rest
    possible _ = True
