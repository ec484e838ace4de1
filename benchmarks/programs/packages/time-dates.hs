-- args: 30000 10 10000
-- Does calendar arithmetic, and writes and reads times, at each size that follows the total number of elements.
module Main (main) where

import Data.Time
import Data.Time.Calendar.WeekDate (toWeekDate)
import System.Environment (getArgs)

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum [month + week | day <- days, let (_, month, _) = toGregorian (addGregorianMonthsClip 5 day), let (_, week, _) = toWeekDate day]
  , length (concatMap show moments)
  , length [() | (moment, text) <- zip moments texts, parseTimeM False defaultTimeLocale format text == Just moment]
  ]
  where
    start = UTCTime (fromGregorian 1990 1 1) 0
    moments = [addUTCTime (fromIntegral (i * 98765)) start | i <- [seed .. seed + size]]
    days = map utctDay moments
    texts = map (formatTime defaultTimeLocale format) moments
    format = "%a %Y-%m-%d %H:%M:%S"

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
