-- error-line: 6
-- stderr: CApiFFI
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

foreign import capi "math.h sin" sine :: Double -> Double

main :: IO ()
main = return ()
