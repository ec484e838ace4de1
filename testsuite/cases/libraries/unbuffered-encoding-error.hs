module Main (main) where

import System.IO
import System.IO.Error

main :: IO ()
main = do
  hSetEncoding stdout latin1
  mapM_ attempt [NoBuffering, LineBuffering]
  where
    attempt mode = hSetBuffering stdout mode >> putStr "a\955\n" `catchIOError` (putStrLn . ioeGetLocation)
