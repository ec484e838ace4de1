-- | The name that Parsec 2 had for "Text.Parsec.Error".
module Text.ParserCombinators.Parsec.Error (module Text.Parsec.Error) where

import Text.Parsec.Error
