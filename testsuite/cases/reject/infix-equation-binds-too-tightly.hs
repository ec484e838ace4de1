-- error-line: 6
-- stderr: infix equation
module Main (main) where

infixl 7 <+>
x : _ <+> y = x + y

main :: IO ()
main = return ()
