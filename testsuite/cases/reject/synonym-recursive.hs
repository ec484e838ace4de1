-- error-line: 6
-- stderr: Loop
{-# LANGUAGE PatternSynonyms #-}
module Main (main) where

pattern Loop x <- Just (Loop x)

main :: IO ()
main = return ()
