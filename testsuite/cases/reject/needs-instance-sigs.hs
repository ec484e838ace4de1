-- error-line: 6
-- stderr: InstanceSigs
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T = T; instance Show T where { show :: T -> String; show _ = "T" }

main :: IO ()
main = return ()
