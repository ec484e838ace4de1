-- | Phrases whose parts may come in any order, after Baars, Löh and Swierstra, /Parsing permutation phrases/.
module Text.Parsec.Perm (PermParser, StreamPermParser, permute, (<||>), (<$$>), (<|?>), (<$?>)) where

import Data.Functor.Identity
import Text.Parsec.Combinator
import Text.Parsec.Prim

infixl 1 <||>, <|?>
infixl 2 <$$>, <$?>

type PermParser tok st a = StreamPermParser String st a

-- | The result if no more parts come, and a branch for each part that may come next.
data StreamPermParser s st a = Perm (Maybe a) [Branch s st a]
  deriving (Functor)

data Branch s st a = forall b. Branch (Parsec s st b) (StreamPermParser s st (b -> a))

instance Functor (Branch s st) where
  fmap f (Branch part rest) = Branch part (fmap (f .) rest)

permute :: Stream s Identity tok => StreamPermParser s st a -> Parsec s st a
permute (Perm finished branches) =
  choice ([part >>= \x -> ($ x) <$> permute rest | Branch part rest <- branches] ++ map pure (maybe [] pure finished))

add :: StreamPermParser s st (a -> b) -> Maybe a -> Parsec s st a -> StreamPermParser s st b
add whole@(Perm finished branches) absent part = Perm (finished <*> absent) (Branch part whole : map later branches)
  where
    later (Branch other rest) = Branch other (add (flip <$> rest) absent part)

(<||>) :: Stream s Identity tok => StreamPermParser s st (a -> b) -> Parsec s st a -> StreamPermParser s st b
whole <||> part = add whole Nothing part

-- | Adds a part that may be left out, with its default.
(<|?>) :: Stream s Identity tok => StreamPermParser s st (a -> b) -> (a, Parsec s st a) -> StreamPermParser s st b
whole <|?> (absent, part) = add whole (Just absent) part

(<$$>) :: Stream s Identity tok => (a -> b) -> Parsec s st a -> StreamPermParser s st b
f <$$> part = Perm (Just f) [] <||> part

(<$?>) :: Stream s Identity tok => (a -> b) -> (a, Parsec s st a) -> StreamPermParser s st b
f <$?> part = Perm (Just f) [] <|?> part
