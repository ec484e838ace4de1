-- error-line: 3
-- stderr: LambdaCase
{-# LANGUAGE LamdaCase #-}
module Main (main) where

f = 1

main :: IO ()
main = return ()
