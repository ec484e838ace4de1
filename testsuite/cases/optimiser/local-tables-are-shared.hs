-- An expensive list that is local to a function, and mentions none of its parameters, is computed once.
-- max-alloc: 20000000
import System.Environment

nthPrime, nthWay :: Int -> Int
nthPrime n = primes !! n
  where
    primes = sieve [2 ..]
    sieve (p : xs) = p : sieve [x | x <- xs, x `mod` p /= 0]
    sieve [] = []
nthWay n = ways !! n where ways = 1 : [sum (take k ways) `mod` 1009 + ways !! (k `div` 2) | k <- [1 ..]]

main :: IO ()
main = do
  rounds <- (+ 5000) . length <$> getArgs
  mapM_ (\f -> print (sum [f (200 + i `mod` 50) | i <- [1 .. rounds]])) [nthPrime, nthWay]
