-- error-line: 5 6
-- stderr: functional dependency
{-# LANGUAGE FunctionalDependencies #-}
class Element c e | c -> e
instance Element Bool Int
instance Element Bool Char

main :: IO ()
main = return ()
