-- error-line: 6
{-# LANGUAGE TypeApplications #-}
same x = x

main :: IO ()
main = print (same @Int 1)
