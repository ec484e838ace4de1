-- error-line: 6
-- stderr: TypeApplications
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

f = read @Int

main :: IO ()
main = return ()
