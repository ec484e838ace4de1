-- error-line: 6
-- stderr: ImportQualifiedPost
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

import Data.List qualified

main :: IO ()
main = return ()
