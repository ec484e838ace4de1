-- | The name that Parsec 2 had for "Text.Parsec.Token".
module Text.ParserCombinators.Parsec.Token (module Text.Parsec.Token) where

import Text.Parsec.Token
