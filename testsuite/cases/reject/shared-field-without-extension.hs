-- error-line: 6
-- stderr: size
module Main (main) where

data A = A { size :: Int }
data B = B { size :: Int }

main :: IO ()
main = return ()
