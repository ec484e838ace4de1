{-# LANGUAGE FlexibleInstances #-}
class Name a where name :: a -> String
instance Name [a] where name _ = "list"
instance {-# INCOHERENT #-} Name [Char] where name _ = "string"

single :: a -> String
single x = name [x]

main :: IO ()
main = print (single 'x', name "x")
