-- error-line: 9
-- stderr: three
{-# LANGUAGE CPP #-}
module Main (main) where

#include "numbers.h"

main :: IO ()
main = print (one + two + three)
