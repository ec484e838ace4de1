-- error-line: 9
-- stderr: Bool
{-# LANGUAGE TypeFamilies #-}
data family Store a
newtype instance Store Int = Ints [Int]
data instance Store Bool = Bits Integer

size :: Store Int -> Int
size (Bits _) = 0

main :: IO ()
main = return ()
