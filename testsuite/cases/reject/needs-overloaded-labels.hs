-- error-line: 6
-- stderr: OverloadedLabels
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = #label

main :: IO ()
main = return ()
