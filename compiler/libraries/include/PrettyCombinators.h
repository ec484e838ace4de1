-- The combinators that plain and annotated documents derive from their primitives. DOC is the type.

infixl 6 <>, <+>
infixl 5 $$, $+$

instance Semigroup (DOC) where
  (<>) = (<>)

instance Monoid (DOC) where
  mempty = empty

instance IsString (DOC) where
  fromString = text

instance Show (DOC) where
  showsPrec _ = showString . render

instance Eq (DOC) where
  x == y = render x == render y

instance NFData (DOC) where
  rnf = rnf . render

lifted :: (LAYOUT -> LAYOUT -> LAYOUT) -> DOC -> DOC -> DOC
lifted = coerce

liftedAll :: ([LAYOUT] -> LAYOUT) -> [DOC] -> DOC
liftedAll = coerce

empty :: DOC
empty = Doc Layout.Empty

isEmpty :: DOC -> Bool
isEmpty (Doc doc) = Layout.isEmpty doc

piece :: TextDetails -> Int -> DOC
piece details width = Doc (Layout.Text (NoAnnot details width) Layout.Empty)

char :: Char -> DOC
char c = piece (Chr c) 1

text, ptext, zeroWidthText :: String -> DOC
text string = sizedText (length string) string
ptext string = piece (PStr string) (length string)
zeroWidthText = sizedText 0

sizedText :: Int -> String -> DOC
sizedText width string = piece (Str string) width

int :: Int -> DOC
int = text . show

integer :: Integer -> DOC
integer = text . show

float :: Float -> DOC
float = text . show

double :: Double -> DOC
double = text . show

rational :: Rational -> DOC
rational = text . show

semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: DOC
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes, reduceDoc :: DOC -> DOC
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'
reduceDoc (Doc doc) = Doc (Layout.reduceDoc doc)

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> DOC -> DOC
maybeParens = bool id parens
maybeBrackets = bool id brackets
maybeBraces = bool id braces
maybeQuotes = bool id quotes
maybeDoubleQuotes = bool id doubleQuotes

-- | Beside; beside with a space; above, letting lines overlap; above; and the first that has a layout.
(<>), (<+>), ($$), ($+$), first :: DOC -> DOC -> DOC
(<>) = lifted (Layout.beside False)
(<+>) = lifted (Layout.beside True)
($$) = lifted (Layout.above False)
($+$) = lifted (Layout.above True)
first = lifted Layout.first

hcat, hsep, vcat, cat, sep, fcat, fsep :: [DOC] -> DOC
hcat = liftedAll (Layout.besideAll False)
hsep = liftedAll (Layout.besideAll True)
vcat = liftedAll (Layout.aboveAll False)
cat = liftedAll (Layout.separate False)
sep = liftedAll (Layout.separate True)
fcat = liftedAll (Layout.fill False)
fsep = liftedAll (Layout.fill True)

nest :: Int -> DOC -> DOC
nest depth (Doc doc) = Doc (Layout.indented depth (Layout.reduceDoc doc))

hang :: DOC -> Int -> DOC -> DOC
hang heading depth body = sep [heading, nest depth body]

punctuate :: DOC -> [DOC] -> [DOC]
punctuate separator (doc : others@(_ : _)) = (doc <> separator) : punctuate separator others
punctuate _ docs = docs

render :: DOC -> String
render = renderStyle style

renderStyle :: Style -> DOC -> String
renderStyle how (Doc doc) = Render.renderStyle how doc

fullRender :: Mode -> Int -> Float -> (TextDetails -> r -> r) -> r -> DOC -> r
fullRender how page ribbons put end (Doc doc) = Render.fullRender how page ribbons put end doc
