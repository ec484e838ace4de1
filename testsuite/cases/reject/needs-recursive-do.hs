-- error-line: 6
-- stderr: RecursiveDo
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = mdo { a <- Just a; Just a }

main :: IO ()
main = return ()
