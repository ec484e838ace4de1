{-# LANGUAGE MagicHash, UnboxedTuples #-}
module Main (main) where

import Control.Exception
import GHC.Exts
import GHC.IO (IO (..), unIO)

-- | A loop in constant stack, if the second argument of 'seq' is in tail position.
count :: Int -> Int -> State# RealWorld -> (# State# RealWorld, Int #)
count 0 total state = (# state, total #)
count n total state = total `seq` count (n - 1) (total + n) state

guarded :: Int -> IO ()
guarded value = IO (\state -> value `seq` unIO (putStrLn "ran") state)
{-# NOINLINE guarded #-}

main :: IO ()
main = do
  IO (count 1000000 0) >>= print
  guarded (throw Overflow) `catch` \Overflow -> putStrLn "stopped"
