-- flags: -Werror=incomplete-patterns
-- error-line: 8
-- stderr: Nothing
module Main (main) where

orZero :: Bool -> Maybe Int -> Int
orZero True Nothing = 0
orZero _ given = case given of Just n -> n

main :: IO ()
main = print (orZero True Nothing)
