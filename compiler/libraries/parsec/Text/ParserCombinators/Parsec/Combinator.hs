-- | The name that Parsec 2 had for "Text.Parsec.Combinator".
module Text.ParserCombinators.Parsec.Combinator (module Text.Parsec.Combinator) where

import Text.Parsec.Combinator
