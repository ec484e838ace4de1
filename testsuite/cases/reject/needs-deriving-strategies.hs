-- error-line: 6
-- stderr: DerivingStrategies
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T = T deriving stock Eq

main :: IO ()
main = return ()
