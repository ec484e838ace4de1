-- A loop that allocates nothing, tree recursion and an endless transaction can all be interrupted.
-- ghc: skip, it cannot interrupt a loop that does not allocate
import Control.Exception
import GHC.Conc
import System.Timeout

spin :: Int -> Int
spin n = if n == 0 then n else spin (n * 3 `rem` 7)

fibonacci :: Int -> Int
fibonacci n = if n < 2 then n else fibonacci (n - 1) + fibonacci (n - 2)

main :: IO ()
main = do
  timeout 1000 (evaluate (spin 1)) >>= print
  timeout 1000 (evaluate (fibonacci 90)) >>= print
  var <- newTVarIO 'a'
  let endless = writeTVar var 'b' >> (pure $! spin 2)
  timeout 1000 (atomically (endless `catchSTM` \(SomeException _) -> pure 0)) >>= print
  atomically (readTVar var) >>= print
