-- error-line: 9
-- stderr: several instances
{-# LANGUAGE FlexibleInstances #-}
class Name a where name :: a -> String
instance Name [a] where name _ = "list"
instance Name [Char] where name _ = "string"

main :: IO ()
main = putStrLn (name "x")
