-- error-line: 6
-- stderr: too old
{-# LANGUAGE CPP #-}
module Main (main) where

#error too old

main :: IO ()
main = return ()
