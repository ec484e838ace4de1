-- error-line: 9
-- stderr: depends on
{-# LANGUAGE FlexibleInstances #-}
class Name a where name :: a -> String
instance Name [a] where name _ = "list"
instance {-# OVERLAPPING #-} Name [Char] where name _ = "string"

single :: a -> String
single x = name [x]

main :: IO ()
main = return ()
