-- error-line: 5
-- stderr: section
module Main (main) where

f = (* 1 + 2)

main :: IO ()
main = return ()
