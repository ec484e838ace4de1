{-# LANGUAGE FlexibleContexts, UndecidableInstances #-}
module Main (main) where

class Named a where name :: a -> String
class Named a => Greeted a where greet :: a -> String
class Greeted a => Introduced a where introduce :: a -> String

data Guest = Guest

instance Named Guest where name _ = "guest"
instance Introduced Guest => Greeted Guest where greet = ("hello, " ++) . introduce
instance Greeted Guest => Introduced Guest where introduce = ("our " ++) . name

main :: IO ()
main = putStrLn (greet Guest)
