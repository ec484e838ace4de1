-- error-line: 6
-- stderr: KindSignatures
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T (a :: *) = T

main :: IO ()
main = return ()
