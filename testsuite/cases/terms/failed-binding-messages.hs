{-# LANGUAGE BangPatterns #-}
module Main (main) where

import Control.Exception

-- | Prints the message without the folders of the file's path.
report :: Int -> IO ()
report value = (evaluate value >>= print) `catch` \(PatternMatchFail message) -> putStr (dropWhile (/= ':') message)

none :: Maybe Int
none = Nothing

main :: IO ()
main = do
  report (let !(Just _) = none in 1)
  report (let ((Just x)) = none in x)
  report (let ~(Just x) = none in x)
  report ((\ ~(Just x) -> x) none)
  report (let (Just   x,y) = (none, 1) in x + y)
  report (let (x:_) = [] in x)
  report (let [x,Just (y:_)] = [none `seq` Nothing] in maybe y head x)
