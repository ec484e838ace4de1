{-# LANGUAGE MagicHash, UnboxedSums, UnboxedTuples #-}
module Main where

import GHC.Exts

type Answer = (# (# #) | (# Int#, (# Double#, String #) #) | (# Char | Float# #) #)

answer :: Int -> Answer
answer 0 = (# (# #) | | #)
answer 1 = (# | | (# | 1.5# #) #)
answer (I# n) = (# | (# n, (# 0.25##, undefined #) #) | #)
{-# NOINLINE answer #-}

explain :: Answer -> String
explain (# _ | | #) = "nothing"
explain (# | (# n, inner #) | #) | (# d, _ #) <- inner = show (I# n, D# d)
explain (# | | (# c | #) #) = [c]
explain (# | | (# | f #) #) = show (F# f)
{-# NOINLINE explain #-}

main :: IO ()
main = mapM_ (\n -> putStrLn (explain (answer n))) [0, 1, 2]
