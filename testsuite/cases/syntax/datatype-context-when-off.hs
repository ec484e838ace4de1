-- error-line: 3
{-# LANGUAGE Haskell2010, NoDatatypeContexts #-}
data Ord a => Sorted a = Sorted [a]
main = return ()
