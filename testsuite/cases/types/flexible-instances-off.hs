-- error-line: 5
-- stderr: FlexibleInstances
{-# LANGUAGE Haskell2010 #-}
class Name a
instance Name (Maybe Int)

main :: IO ()
main = return ()
