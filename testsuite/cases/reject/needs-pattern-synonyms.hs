-- error-line: 6
-- stderr: PatternSynonyms
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

pattern One :: Int

main :: IO ()
main = return ()
