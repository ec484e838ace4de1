-- | Parsers of strict text.
module Text.Parsec.Text (Parser, GenParser, parseFromFile) where

import qualified Data.Text as Input
import qualified Data.Text.IO as Input
import Text.Parsec.Error (ParseError)
import Text.Parsec.Prim

type Parser = Parsec Input.Text ()

type GenParser st = Parsec Input.Text st

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile parser path = parse parser path <$> Input.readFile path
