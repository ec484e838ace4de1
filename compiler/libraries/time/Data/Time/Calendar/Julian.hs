-- | Days, in the proleptic Julian calendar.
module Data.Time.Calendar.Julian
  ( toJulian, fromJulian, fromJulianValid, showJulian, julianMonthLength, addJulianMonthsClip, addJulianMonthsRollOver
  , addJulianYearsClip, addJulianYearsRollOver, addJulianDurationClip, addJulianDurationRollOver
  , diffJulianDurationClip, diffJulianDurationRollOver, isJulianLeapYear, toJulianYearAndDay, fromJulianYearAndDay
  , fromJulianYearAndDayValid, showJulianYearAndDay
  ) where

import Data.Time.Calendar.MonthDay (monthLength)
import Data.Time.Internal.Calendar

toJulian :: Day -> (Integer, Int, Int)
toJulian = toDate julian

-- | Clips a month or a day that is out of range.
fromJulian :: Integer -> Int -> Int -> Day
fromJulian = fromDate julian

fromJulianValid :: Integer -> Int -> Int -> Maybe Day
fromJulianValid = fromDateValid julian

showJulian :: Day -> String
showJulian = showDate julian

julianMonthLength :: Integer -> Int -> Int
julianMonthLength = monthLength . isLeap julian

addJulianMonthsClip, addJulianMonthsRollOver, addJulianYearsClip, addJulianYearsRollOver
  :: Integer -> Day -> Day
addJulianMonthsClip = addMonths julian Clip
addJulianMonthsRollOver = addMonths julian RollOver
addJulianYearsClip = addYears julian Clip
addJulianYearsRollOver = addYears julian RollOver

addJulianDurationClip, addJulianDurationRollOver :: CalendarDiffDays -> Day -> Day
addJulianDurationClip = addDuration julian Clip
addJulianDurationRollOver = addDuration julian RollOver

diffJulianDurationClip, diffJulianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffJulianDurationClip = diffDuration julian Clip
diffJulianDurationRollOver = diffDuration julian RollOver

isJulianLeapYear :: Integer -> Bool
isJulianLeapYear = isLeap julian

toJulianYearAndDay :: Day -> (Integer, Int)
toJulianYearAndDay = toOrdinal julian

fromJulianYearAndDay :: Integer -> Int -> Day
fromJulianYearAndDay = fromOrdinal julian

fromJulianYearAndDayValid :: Integer -> Int -> Maybe Day
fromJulianYearAndDayValid = fromOrdinalValid julian

showJulianYearAndDay :: Day -> String
showJulianYearAndDay = showOrdinal julian
