-- Weak pointers die with their keys and not before, finalisers run once, and stable things survive being moved.
import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.IORef
import Data.Maybe (isJust)
import Foreign.StablePtr
import System.Mem
import System.Mem.StableName
import System.Mem.Weak

main :: IO ()
main = do
  finalised <- newEmptyMVar
  kept <- newIORef "kept"
  keptWeak <- mkWeakIORef kept (putMVar finalised "kept, when told to")
  lostWeak <- newIORef "lost" >>= \lost -> mkWeakIORef lost (putMVar finalised "lost")
  performMajorGC
  takeMVar finalised >>= putStrLn
  mapM (fmap isJust . deRefWeak) [keptWeak, lostWeak] >>= print
  readIORef kept >>= putStrLn
  finalize keptWeak >> finalize keptWeak
  takeMVar finalised >>= putStrLn
  tryTakeMVar finalised >>= print

  list <- readIORef kept >>= evaluate . reverse
  other <- evaluate (reverse list)
  (pointer, name) <- (,) <$> newStablePtr other <*> makeStableName list
  replicateM_ 3 (performMinorGC >> performMajorGC)
  mapM (fmap (== name) . makeStableName) [list, other] >>= print
  deRefStablePtr pointer >>= putStrLn
  freeStablePtr pointer

  -- A thread that nothing can wake is told so while others still run.
  _ <- forkIO $ (newEmptyMVar >>= takeMVar) `catch` \BlockedIndefinitelyOnMVar -> putMVar finalised "told"
  yield >> performMajorGC
  takeMVar finalised >>= putStrLn
