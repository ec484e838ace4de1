-- The collector simplifies long chains and nests of selector thunks, and leaves a cycle of them to raise <<loop>>.
import Control.Exception
import System.Mem (performMajorGC)

{-# NOINLINE swapped #-}
swapped :: (a, b) -> (b, a)
swapped ~(a, b) = (b, a)

main :: IO ()
main = do
  let chain = iterate swapped ('a', 'b')
      circle = swapped circle :: (Char, Char)
  _ <- evaluate (foldr seq circle (take 5001 chain))
  end <- evaluate (chain !! 5000)
  performMajorGC
  print end
  (evaluate (fst circle) >>= print) `catch` \NonTermination -> putStrLn "loop"
