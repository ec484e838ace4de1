-- | Days by their number in a year, and by weeks that are counted from a year's first Monday or Sunday.
module Data.Time.Calendar.OrdinalDate
  ( toOrdinalDate, fromOrdinalDate, fromOrdinalDateValid, showOrdinalDate, isLeapYear
  , mondayStartWeek, sundayStartWeek, fromMondayStartWeek, fromMondayStartWeekValid
  , fromSundayStartWeek, fromSundayStartWeekValid
  ) where

import Control.Monad (guard)
import Data.Time.Calendar (isLeapYear)
import Data.Time.Internal.Calendar

toOrdinalDate :: Day -> (Integer, Int)
toOrdinalDate = toOrdinal gregorian

fromOrdinalDate :: Integer -> Int -> Day
fromOrdinalDate = fromOrdinal gregorian

fromOrdinalDateValid :: Integer -> Int -> Maybe Day
fromOrdinalDateValid = fromOrdinalValid gregorian

showOrdinalDate :: Day -> String
showOrdinalDate = showOrdinal gregorian

-- | The week, which is 0 before the first whole one, and the weekday: Monday is 1, and Sunday is 7 or 0.
mondayStartWeek, sundayStartWeek :: Day -> (Int, Int)
mondayStartWeek = toWeek 1
sundayStartWeek = toWeek 0

fromMondayStartWeek, fromSundayStartWeek :: Integer -> Int -> Int -> Day
fromMondayStartWeek = fromWeek 1
fromSundayStartWeek = fromWeek 0

fromMondayStartWeekValid, fromSundayStartWeekValid :: Integer -> Int -> Int -> Maybe Day
fromMondayStartWeekValid = fromWeekValid 1
fromSundayStartWeekValid = fromWeekValid 0

-- | Each takes the number of the week's first day.
toWeek :: Int -> Day -> (Int, Int)
toWeek first day = ((snd (toOrdinalDate day) + 6 - sinceFirst) `div` 7, first + sinceFirst)
  where
    sinceFirst = (weekdayNumber day - first) `mod` 7

fromWeek :: Int -> Integer -> Int -> Int -> Day
fromWeek first year week weekday = addDays (toInteger (untilFirst + 7 * (week - 1) + weekday - first)) start
  where
    start = newYear gregorian year
    untilFirst = (first - weekdayNumber start) `mod` 7

fromWeekValid :: Int -> Integer -> Int -> Int -> Maybe Day
fromWeekValid first year week weekday =
  day <$ guard (fst (toOrdinalDate day) == year && toWeek first day == (week, weekday))
  where
    day = fromWeek first year week weekday
