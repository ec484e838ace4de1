-- The class of values with a document, for plain and annotated documents. DOC is the type.

newtype PrettyLevel = PrettyLevel Int
  deriving (Eq, Ord, Show)

prettyNormal :: PrettyLevel
prettyNormal = PrettyLevel 0

class Pretty a where
  pPrintPrec :: PrettyLevel -> Rational -> a -> DOC
  pPrint :: a -> DOC
  pPrintList :: PrettyLevel -> [a] -> DOC
  pPrintPrec _ _ = pPrint
  pPrint = pPrintPrec prettyNormal 0
  pPrintList level = brackets . commaSeparated . map (pPrintPrec level 0)
  {-# MINIMAL pPrintPrec | pPrint #-}

prettyShow :: Pretty a => a -> String
prettyShow = render . pPrint

prettyParen :: Bool -> DOC -> DOC
prettyParen = maybeParens

commaSeparated :: [DOC] -> DOC
commaSeparated = fsep . punctuate comma

applied :: Pretty a => String -> PrettyLevel -> Rational -> a -> DOC
applied name level precedence x = maybeParens (precedence > 10) (text name <+> pPrintPrec level 11 x)

instance Pretty Int where pPrint = int
instance Pretty Integer where pPrint = integer
instance Pretty Float where pPrint = float
instance Pretty Double where pPrint = double
instance Pretty () where pPrint = text . show
instance Pretty Bool where pPrint = text . show
instance Pretty Ordering where pPrint = text . show

instance Pretty Char where
  pPrint = char
  pPrintList _ = text . show

instance Pretty a => Pretty [a] where
  pPrintPrec level _ = pPrintList level

instance Pretty a => Pretty (Maybe a) where
  pPrintPrec level precedence = maybe (text "Nothing") (applied "Just" level precedence)

instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pPrintPrec level precedence = either (applied "Left" level precedence) (applied "Right" level precedence)

part :: Pretty a => a -> PrettyLevel -> DOC
part x level = pPrintPrec level 0 x

tuple :: PrettyLevel -> [PrettyLevel -> DOC] -> DOC
tuple level = parens . commaSeparated . map ($ level)

instance (Pretty a, Pretty b) => Pretty (a, b) where
  pPrintPrec level _ (a, b) = tuple level [part a, part b]

instance (Pretty a, Pretty b, Pretty c) => Pretty (a, b, c) where
  pPrintPrec level _ (a, b, c) = tuple level [part a, part b, part c]

instance (Pretty a, Pretty b, Pretty c, Pretty d) => Pretty (a, b, c, d) where
  pPrintPrec level _ (a, b, c, d) = tuple level [part a, part b, part c, part d]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e) => Pretty (a, b, c, d, e) where
  pPrintPrec level _ (a, b, c, d, e) = tuple level [part a, part b, part c, part d, part e]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f) => Pretty (a, b, c, d, e, f) where
  pPrintPrec level _ (a, b, c, d, e, f) = tuple level [part a, part b, part c, part d, part e, part f]

instance (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g) => Pretty (a, b, c, d, e, f, g) where
  pPrintPrec level _ (a, b, c, d, e, f, g) = tuple level [part a, part b, part c, part d, part e, part f, part g]

instance
  (Pretty a, Pretty b, Pretty c, Pretty d, Pretty e, Pretty f, Pretty g, Pretty h)
  => Pretty (a, b, c, d, e, f, g, h) where
  pPrintPrec level _ (a, b, c, d, e, f, g, h) =
    tuple level [part a, part b, part c, part d, part e, part f, part g, part h]
