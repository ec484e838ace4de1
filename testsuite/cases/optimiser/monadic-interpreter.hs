-- An interpreter over a monad stack looks a name up before it takes the state, so it cannot be eta-expanded.
-- Its calls that pass the state at once still build no closure, through mapM_ too.
-- args: 300000
-- max-alloc: 200000
import Control.Monad.Reader
import Control.Monad.State.Strict
import System.Environment (getArgs)

data Command = Add Char | Block [Command]

run :: [(Char, Int)] -> Command -> ReaderT Int (StateT Int IO) ()
run table (Add name) = case lookup name table of
  Just step -> ask >>= \scale -> modify' (+ scale * step)
  Nothing -> pure ()
run table (Block commands) = mapM_ (run table) commands

main :: IO ()
main = do
  [n] <- map read <$> getArgs
  let program = iterate (\body -> Block [body, Add 'b', body]) (Add 'a') !! (length (show (n :: Int)) * 3)
  execStateT (runReaderT (run [('a', 1), ('b', 10)] program) 2) 0 >>= print
