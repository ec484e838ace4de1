-- error-line: 6
-- stderr: ExplicitForAll
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = id :: forall a. a -> a

main :: IO ()
main = return ()
