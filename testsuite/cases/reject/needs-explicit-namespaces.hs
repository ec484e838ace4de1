-- error-line: 6
-- stderr: ExplicitNamespaces
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

import Data.Type.Equality (type (==))

main :: IO ()
main = return ()
