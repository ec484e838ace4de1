-- Thunks, closures, handlers and threads work when LLVM compiles them too.
-- flags: -fllvm-all
import Control.Concurrent
import Control.Exception

main :: IO ()
main = do
  let primes = 2 : [n | n <- [3 ..], all ((/= 0) . mod n) (takeWhile (\p -> p * p <= n) primes)] :: [Int]
  box <- newEmptyMVar
  _ <- forkIO (try (evaluate (primes !! 2000 `div` (head primes - 2))) >>= putMVar box)
  takeMVar box >>= either (\DivideByZero -> print (primes !! 2000, sqrt 2 :: Float)) print
