-- error-line: 4
{-# LANGUAGE ViewPatterns #-}
size :: Bool -> Int
size (length -> n) = n

main :: IO ()
main = print (size True)
