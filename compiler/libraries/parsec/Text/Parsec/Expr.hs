-- | Parsers of expressions, from a table of operators.
module Text.Parsec.Expr (Assoc (..), Operator (..), OperatorTable, buildExpressionParser) where

import Text.Parsec.Combinator
import Text.Parsec.Prim

data Assoc = AssocNone | AssocLeft | AssocRight

data Operator s u m a
  = Infix (ParsecT s u m (a -> a -> a)) Assoc
  | Prefix (ParsecT s u m (a -> a))
  | Postfix (ParsecT s u m (a -> a))

-- | The levels of precedence, the tightest first.
type OperatorTable s u m a = [[Operator s u m a]]

buildExpressionParser :: Stream s m t => OperatorTable s u m a -> ParsecT s u m a -> ParsecT s u m a
buildExpressionParser table term = foldl level term table

level :: Stream s m t => ParsecT s u m a -> [Operator s u m a] -> ParsecT s u m a
level tighter operators = operand >>= \x -> rightChain x <|> leftChain x <|> single x <|> pure x <?> "operator"
  where
    -- Of two operators that match, the later in the table wins.
    among = choice . reverse
    right = among [parser | Infix parser AssocRight <- operators]
    left = among [parser | Infix parser AssocLeft <- operators]
    neither = among [parser | Infix parser AssocNone <- operators]
    prefix = option id (among [parser | Prefix parser <- operators] <?> "")
    postfix = option id (among [parser | Postfix parser <- operators] <?> "")
    operand = (\before x after -> after (before x)) <$> prefix <*> tighter <*> postfix
    ambiguous side operator = try (operator *> fail ("ambiguous use of a " ++ side ++ " associative operator"))
    rightChain x =
      (right >>= \f -> operand >>= \y -> f x <$> option y (rightChain y))
        <|> ambiguous "left" left
        <|> ambiguous "non" neither
    leftChain x =
      (left >>= \f -> operand >>= \y -> let z = f x y in option z (leftChain z))
        <|> ambiguous "right" right
        <|> ambiguous "non" neither
    single x = neither >>= \f -> operand >>= \y ->
      option (f x y) (ambiguous "right" right <|> ambiguous "left" left <|> ambiguous "non" neither)
