-- | Months within a year. Each function takes whether it is a leap year, and clips what is out of range.
module Data.Time.Calendar.MonthDay
  ( monthAndDayToDayOfYear, monthAndDayToDayOfYearValid, dayOfYearToMonthAndDay, monthLength
  ) where

import Data.Time.Internal.Digits

-- | The days before a month from 1 to 13.
daysBefore :: Bool -> Int -> Int
daysBefore leap month = (367 * month - 362) `div` 12 - if month <= 2 then 0 else if leap then 1 else 2

monthLength :: Bool -> Int -> Int
monthLength leap month = let known = clip 1 12 month in daysBefore leap (known + 1) - daysBefore leap known

monthAndDayToDayOfYear :: Bool -> Int -> Int -> Int
monthAndDayToDayOfYear leap month day = daysBefore leap (clip 1 12 month) + clip 1 (monthLength leap month) day

monthAndDayToDayOfYearValid :: Bool -> Int -> Int -> Maybe Int
monthAndDayToDayOfYearValid leap month day =
  monthAndDayToDayOfYear leap <$> inside 1 12 month <*> inside 1 (monthLength leap month) day

dayOfYearToMonthAndDay :: Bool -> Int -> (Int, Int)
dayOfYearToMonthAndDay leap ordinal = (month, day - daysBefore leap month)
  where
    day = clip 1 (daysBefore leap 13) ordinal
    estimate = (day + 30) `div` 31
    month = if day > daysBefore leap (estimate + 1) then estimate + 1 else estimate
