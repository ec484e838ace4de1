-- args: 300000 100 50000
-- Stresses Parsec's lexer and expression parser, at each size that follows the total number of elements.
module Main (main) where

import Data.List
import System.Environment (getArgs)
import Text.Parsec
import Text.Parsec.Expr
import Text.Parsec.Language (haskell)
import Text.Parsec.String (Parser)
import qualified Text.Parsec.Token as Token

numbers :: Int -> Int -> [Int]
numbers size = take size . map (\x -> x `quot` 65536 `rem` (4 * size)) . tail . iterate' next
  where
    next x = (x * 25214903917 + 11) `mod` 281474976710656
{-# NOINLINE numbers #-}

expression :: Parser Int
expression = buildExpressionParser [[binary "*" (*)], [binary "+" (+), binary "-" (-)]] term
  where
    binary name f = Infix (f <$ Token.reservedOp haskell name) AssocLeft
    term = Token.parens haskell expression <|> fromInteger <$> Token.natural haskell

table :: Parser [[String]]
table = (many1 digit `sepBy1` char ',') `endBy` newline

workload :: Int -> Int -> [Int]
workload size seed =
  [ run expression (concat (zipWith (++) shown (cycle [" * (", " - ", ") + "])) ++ "0" ++ closing)
  , run (length . concat <$> table) (concat (zipWith (++) shown (cycle [",", ",", ",", ",", "\n"])))
  ]
  where
    shown = map show (numbers size seed)
    closing = [')' | size `rem` 3 /= 0]
    run :: Parser Int -> String -> Int
    run parser = either (error . show) id . parse (parser <* eof) ""

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
