-- | The expression parsers of Parsec 2.
module Text.ParserCombinators.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Expr (Assoc (..))
import qualified Text.Parsec.Expr as Expr
import Text.Parsec.String (GenParser)

data Operator tok st a
  = Infix (GenParser tok st (a -> a -> a)) Assoc
  | Prefix (GenParser tok st (a -> a))
  | Postfix (GenParser tok st (a -> a))

type OperatorTable tok st a = [[Operator tok st a]]

buildExpressionParser :: OperatorTable tok st a -> GenParser tok st a -> GenParser tok st a
buildExpressionParser = Expr.buildExpressionParser . map (map convert)
  where
    convert (Infix parser side) = Expr.Infix parser side
    convert (Prefix parser) = Expr.Prefix parser
    convert (Postfix parser) = Expr.Postfix parser
