-- A long chain of thunks that each end by forcing the next needs little stack, and every link keeps its value.
-- args: 300000 +RTS -K256k -RTS
import Control.Exception
import System.Environment (getArgs)

{-# NOINLINE append #-}
append :: [a] -> [a] -> [a]
append [] rest = rest
append (x : xs) rest = x : append xs rest

{-# NOINLINE pick #-}
pick :: Bool -> a -> a -> a
pick condition yes no = if condition then yes else no

main :: IO ()
main = do
  [n] <- map read <$> getArgs :: IO [Int]
  print (foldr (\i -> append [i | i `rem` 100000 == 0]) [] [1 .. n])
  let chain final = go 1 where go i = if i > n then final else pick (i < 0) i (go (i + 1))
      links = take 3000 (iterate (pick False 0) (chain 7))
  print (last links, sum links)
  try (evaluate (chain (throw Overflow))) >>= \outcome -> print (outcome :: Either ArithException Int)
  let circle = chain circle
  (evaluate circle >>= print) `catch` \NonTermination -> putStrLn "loop"
