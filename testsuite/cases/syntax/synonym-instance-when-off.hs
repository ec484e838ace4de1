-- error-line: 6
{-# LANGUAGE Haskell2010 #-}
type Count = Int
class Sized a

instance Sized Count
main = return ()
