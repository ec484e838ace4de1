-- | Turning a document into text.
module Text.PrettyPrint.Internal.Render
  ( Style (..), Mode (..), style, Span (..), render, renderStyle, renderSpans, renderDecorated, renderDecoratedM
  , fullRender, fullRenderAnn, txtPrinter
  ) where

import Data.List (foldl')
import Text.PrettyPrint.Internal.Layout

data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float}
  deriving (Eq, Show)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show)

style :: Style
style = Style {mode = PageMode, lineLength = 100, ribbonsPerLine = 1.5}

render :: Doc a -> String
render = renderStyle style

renderStyle :: Style -> Doc a -> String
renderStyle (Style how page ribbons) = fullRender how page ribbons txtPrinter ""

txtPrinter :: TextDetails -> String -> String
txtPrinter (Chr c) = (c :)
txtPrinter (Str string) = (string ++)
txtPrinter (PStr string) = (string ++)

fullRender :: Mode -> Int -> Float -> (TextDetails -> a -> a) -> a -> Doc b -> a
fullRender how page ribbons put = fullRenderAnn how page ribbons plain
  where
    plain (NoAnnot details _) = put details
    plain _ = id

fullRenderAnn :: Mode -> Int -> Float -> (AnnotDetails b -> a -> a) -> a -> Doc b -> a
fullRenderAnn how page ribbons put end doc = case how of
  OneLineMode -> unaligned ' ' (\_ narrow -> narrow) (reduceDoc doc)
  LeftMode -> unaligned '\n' first (reduceDoc doc)
  PageMode -> startLine 0 (choose page ribbon (reduceDoc doc))
  ZigZagMode -> startLine 0 (choose maxBound ribbon (reduceDoc doc))
  where
    ribbon = round (fromIntegral page / ribbons)
    margin = page - ribbon
    shift = margin `quot` 2
    character c = put (NoAnnot (Chr c) 1)
    unaligned separator pick = go
      where
        go (Choice wide narrow) = go (pick wide narrow)
        go (Nest _ rest) = go rest
        go (Break rest) = character separator (go rest)
        go (Text details rest) = put details (go rest)
        go _ = end
    startLine !column rest = case rest of
      Nest depth inner -> startLine (column + depth) inner
      Text _ _
        | how == ZigZagMode && column >= margin -> zigZag '/' (indent (column - shift) rest)
        | how == ZigZagMode && column < 0 -> zigZag '\\' (indent (column + shift) rest)
        | otherwise -> indent column rest
      _ -> withinLine column rest
    zigZag mark = character '\n' . put (NoAnnot (Str (replicate shift mark)) shift) . character '\n'
    indent column = put (spaces column) . withinLine column
    withinLine !column rest = case rest of
      Text details later -> put details (withinLine (column + widthOf details) later)
      Break later -> character '\n' (startLine column later)
      Nest _ later -> withinLine column later
      _ -> end

-- | Where an annotation lies in rendered text.
data Span a = Span {spanStart :: !Int, spanLength :: !Int, spanAnnotation :: a}
  deriving (Eq, Show, Functor)

data Piece a = Open a | Close a | Plain String

-- | The text of a document, with each annotation at both of its ends.
pieces :: Doc a -> [Piece a]
pieces = fst . fullRenderAnn (mode style) (lineLength style) (ribbonsPerLine style) add ([], [])
  where
    add (NoAnnot details _) (later, open) = (Plain (txtPrinter details "") : later, open)
    add (AnnotEnd annotation) (later, open) = (Close annotation : later, annotation : open)
    add AnnotStart (later, open) = (map Open (take 1 open) ++ later, drop 1 open)

renderSpans :: Doc a -> (String, [Span a])
renderSpans doc = (render doc, spans)
  where
    (spans, _) = foldl' add ([], []) (reverse (zip (scanl (+) 0 (map size parts)) parts))
    parts = pieces doc
    size piece = case piece of { Plain string -> length string; _ -> 0 }
    add (found, ends) (at, Close _) = (found, at : ends)
    add (found, end : ends) (at, Open annotation) = (Span at (end - at) annotation : found, ends)
    add state _ = state

renderDecorated :: (a -> String) -> (a -> String) -> Doc a -> String
renderDecorated open close = concatMap (fromPiece open close id) . pieces

renderDecoratedM :: Monad m => (a -> m r) -> (a -> m r) -> (String -> m r) -> m r -> Doc a -> m r
renderDecoratedM open close plain end = foldr ((>>) . fromPiece open close plain) end . pieces

fromPiece :: (a -> r) -> (a -> r) -> (String -> r) -> Piece a -> r
fromPiece open _ _ (Open annotation) = open annotation
fromPiece _ close _ (Close annotation) = close annotation
fromPiece _ _ plain (Plain string) = plain string
