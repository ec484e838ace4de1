-- error-line: 4
-- stderr: MultiParamTypeClasses
{-# LANGUAGE Haskell2010 #-}
class Convert a b

main :: IO ()
main = return ()
