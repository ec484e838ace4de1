-- error-line: 4
{-# LANGUAGE Haskell98, NoEmptyDataDecls #-}
module Main where
data Never
main = return ()
