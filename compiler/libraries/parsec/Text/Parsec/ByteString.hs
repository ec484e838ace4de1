-- | Parsers of strict byte strings.
module Text.Parsec.ByteString (Parser, GenParser, parseFromFile) where

import qualified Data.ByteString as Input
import Text.Parsec.Error (ParseError)
import Text.Parsec.Prim

type Parser = Parsec Input.ByteString ()

type GenParser t st = Parsec Input.ByteString st

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile parser path = parse parser path <$> Input.readFile path
