-- A small language gives GHC's results and error messages, on good inputs and on each with one character changed.
import Control.Monad
import Data.List (foldl')
import qualified Data.Text as T
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language
import Text.Parsec.Perm
import Text.Parsec.String
import qualified Text.Parsec.Token as P

expression :: P.TokenParser () -> Parser String
expression lexer = buildExpressionParser table term
  where
    binary name = Infix ((\x y -> "(" ++ x ++ name ++ y ++ ")") <$ P.reservedOp lexer name)
    table =
      [ [Prefix (('-' :) <$ P.reservedOp lexer "-"), Postfix ((++ "!") <$ P.reservedOp lexer "!")]
      , [binary "*" AssocLeft, binary "^" AssocRight], [binary "+" AssocLeft], [binary "==" AssocNone]
      ]
    term = choice
      [ P.parens lexer (expression lexer), P.identifier lexer, show <$> P.naturalOrFloat lexer
      , show <$> P.stringLiteral lexer, show <$> P.charLiteral lexer
      , show <$> P.brackets lexer (P.commaSep lexer (P.integer lexer))
      , P.reserved lexer "let" *> fmap concat (P.braces lexer (expression lexer `sepEndBy1` P.semi lexer))
      ]

variants :: String -> [String]
variants text = text : [take i text ++ new ++ drop (i + 1) text | i <- [0 .. length text - 1], new <- ["", " ", "*", "\\", "x", "1"]]

digest :: String -> Int
digest = foldl' (\total c -> (total * 131 + fromEnum c) `mod` 1000000007) 0

main :: IO ()
main = do
  let inputs =
        [ "a + 2 * (-b! ) == 0x1F", "1.5e-3 ^ 2 ^ 0.25 * 3", "let {x; 'c';\n\t[1, - 2]}", "1 == 2 == 3", "LET {case}"
        , "\"a\\n\\65\\SOH\\^A\\&\\  \\\" {- {- -} -} -- end", "1 /* c */ + // d\n 2e1"
        ]
      report parser = forM_ inputs $ \input -> do
        let results = map (either show id . parse parser "input") (variants input)
        putStrLn (head results) >> print (digest (concat results))
  forM_ [haskell, P.makeTokenParser javaStyle {P.reservedNames = ["let"]}] $ \lexer ->
    report (P.whiteSpace lexer *> expression lexer <* eof)
  forM_ ["ab", "ba", "cab", "ac", "abb"] (parseTest (permute ((,,) <$$> char 'a' <||> char 'b' <|?> ('_', char 'c')) <* eof))
  forM_ ["<a-b-->", "<a", "x"] (parseTest (char '<' *> manyTill anyChar (try (string "-->"))))
  print (runParser (skipMany (digit *> modifyState (+ 1)) *> lookAhead letter *> getState) (0 :: Int) "" (T.pack "123x"))
  parseTest (chainr1 (read <$> many1 digit) ((-) <$ char '-') <* notFollowedBy letter :: Parser Int) "5-3-1x"
