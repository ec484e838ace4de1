-- error-line: 6
-- stderr: RoleAnnotations
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data T a = T; type role T nominal

main :: IO ()
main = return ()
