-- error-line: 6
-- stderr: StandaloneDeriving
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T = T; deriving instance Eq T

main :: IO ()
main = return ()
