-- error-line: 6
-- stderr: twice
{-# LANGUAGE RecursiveDo #-}
module Main (main) where

f = mdo { twice <- Just 1; twice <- Just 2; Just twice }

main :: IO ()
main = return ()
