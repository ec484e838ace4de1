-- | The name that Parsec 2 had for "Text.Parsec.Pos".
module Text.ParserCombinators.Parsec.Pos (module Text.Parsec.Pos) where

import Text.Parsec.Pos
