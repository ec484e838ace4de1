-- ghc: skip, it runs out of simplifier ticks
-- A true rule whose right side has two calls like its left. It is stopped for good, not once a round.
import System.Environment

{-# NOINLINE next #-}
next :: Int -> Int
next = (+ 1)

{-# RULES "grow" forall n. next n = next (n - 1) + next (n - 2) - n + 2 #-}

main :: IO ()
main = getArgs >>= print . next . (+ 5) . length
