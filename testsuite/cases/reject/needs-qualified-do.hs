-- error-line: 6
-- stderr: QualifiedDo
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = Prelude.do Nothing

main :: IO ()
main = return ()
