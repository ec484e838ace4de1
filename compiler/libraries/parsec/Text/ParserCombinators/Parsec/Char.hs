-- | The character parsers of Parsec 2.
module Text.ParserCombinators.Parsec.Char (CharParser, module Text.Parsec.Char) where

import Text.Parsec.Char hiding (crlf, endOfLine)
import Text.Parsec.String (GenParser)

type CharParser st = GenParser Char st
