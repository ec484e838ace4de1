-- | Days, in the proleptic Gregorian calendar.
module Data.Time.Calendar
  ( Day (..), addDays, diffDays, CalendarDiffDays (..), DayOfWeek (..), dayOfWeek, toGregorian, fromGregorian
  , fromGregorianValid, showGregorian, gregorianMonthLength, addGregorianMonthsClip, addGregorianMonthsRollOver
  , addGregorianYearsClip, addGregorianYearsRollOver, addGregorianDurationClip, addGregorianDurationRollOver
  , diffGregorianDurationClip, diffGregorianDurationRollOver, isLeapYear, calendarDay, calendarWeek, calendarMonth
  , calendarYear, scaleCalendarDiffDays
  ) where

import Data.Time.Calendar.MonthDay (monthLength)
import Data.Time.Internal.Calendar

toGregorian :: Day -> (Integer, Int, Int)
toGregorian = toDate gregorian

-- | Clips a month or a day that is out of range.
fromGregorian :: Integer -> Int -> Int -> Day
fromGregorian = fromDate gregorian

fromGregorianValid :: Integer -> Int -> Int -> Maybe Day
fromGregorianValid = fromDateValid gregorian

showGregorian :: Day -> String
showGregorian = showDate gregorian

gregorianMonthLength :: Integer -> Int -> Int
gregorianMonthLength = monthLength . isLeap gregorian

addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver
  :: Integer -> Day -> Day
addGregorianMonthsClip = addMonths gregorian Clip
addGregorianMonthsRollOver = addMonths gregorian RollOver
addGregorianYearsClip = addYears gregorian Clip
addGregorianYearsRollOver = addYears gregorian RollOver

addGregorianDurationClip, addGregorianDurationRollOver :: CalendarDiffDays -> Day -> Day
addGregorianDurationClip = addDuration gregorian Clip
addGregorianDurationRollOver = addDuration gregorian RollOver

diffGregorianDurationClip, diffGregorianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffGregorianDurationClip = diffDuration gregorian Clip
diffGregorianDurationRollOver = diffDuration gregorian RollOver

isLeapYear :: Integer -> Bool
isLeapYear = isLeap gregorian

calendarDay, calendarWeek, calendarMonth, calendarYear :: CalendarDiffDays
calendarDay = CalendarDiffDays 0 1
calendarWeek = CalendarDiffDays 0 7
calendarMonth = CalendarDiffDays 1 0
calendarYear = CalendarDiffDays 12 0

scaleCalendarDiffDays :: Integer -> CalendarDiffDays -> CalendarDiffDays
scaleCalendarDiffDays factor (CalendarDiffDays months days) = CalendarDiffDays (factor * months) (factor * days)
