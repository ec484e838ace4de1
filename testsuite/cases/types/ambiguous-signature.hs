-- error-line: 6
-- stderr: AllowAmbiguousTypes
{-# LANGUAGE TypeFamilies #-}
type family Key a

width :: Show a => Key a -> Int
width _ = 0

main :: IO ()
main = return ()
