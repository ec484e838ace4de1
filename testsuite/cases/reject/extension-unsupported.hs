-- error-line: 3
-- stderr: unsupported
{-# LANGUAGE TemplateHaskell #-}
module Main (main) where

f = 1

main :: IO ()
main = return ()
