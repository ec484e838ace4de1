-- error-line: 3
-- stderr: conflicts
module Main where

import Number ()
import Text ()

main :: IO ()
main = return ()
