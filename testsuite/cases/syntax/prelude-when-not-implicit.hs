-- error-line: 3
{-# LANGUAGE NoImplicitPrelude #-}
main = putStrLn "no"
