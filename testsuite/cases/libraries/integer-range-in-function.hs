-- A range of Integers with a constant start is a loop, not a constant that is kept.
-- args: 3000000
-- max-alloc: 200000
-- ghc: misses the bound
import System.Environment

total :: Integer -> Integer
total n = sum [1 .. n] + sum [x + n | x <- [1, 3 .. 1000000]] + sum (zipWith const [2 ..] [3 .. n])
{-# NOINLINE total #-}

main :: IO ()
main = getArgs >>= mapM_ (\text -> print (total (read text), total (read text + 1)))
