-- error-line: 6
-- stderr: UnicodeSyntax
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = \x → x

main :: IO ()
main = return ()
