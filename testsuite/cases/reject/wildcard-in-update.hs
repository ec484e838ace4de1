-- error-line: 7
-- stderr: ..
{-# LANGUAGE RecordWildCards #-}
module Main (main) where

data R = R { a :: Int }
f r = r {..}

main :: IO ()
main = return ()
