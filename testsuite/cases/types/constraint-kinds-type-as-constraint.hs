-- error-line: 6
-- stderr: constraint
{-# LANGUAGE ConstraintKinds #-}
type Name = String

greet :: Name => Int
greet = 1

main :: IO ()
main = return ()
