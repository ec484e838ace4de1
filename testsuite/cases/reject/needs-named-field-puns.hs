-- error-line: 6
-- stderr: NamedFieldPuns
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data R = R { a :: Int }; f R{a} = a

main :: IO ()
main = return ()
