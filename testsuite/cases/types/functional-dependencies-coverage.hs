-- error-line: 5
-- stderr: determine `b`
{-# LANGUAGE FlexibleInstances, FunctionalDependencies, UndecidableInstances #-}
class Convert a b | a -> b
instance Convert Int [b]

main :: IO ()
main = return ()
