-- error-line: 6
-- stderr: Head
{-# LANGUAGE PatternSynonyms #-}
module Main (main) where

pattern Head x = x : _

main :: IO ()
main = return ()
