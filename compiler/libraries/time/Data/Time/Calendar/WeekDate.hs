-- | The week dates of ISO 8601. A week starts on Monday, and belongs to the year of its Thursday.
module Data.Time.Calendar.WeekDate (toWeekDate, fromWeekDate, fromWeekDateValid, showWeekDate) where

import Data.Time.Internal.Calendar
import Data.Time.Internal.Digits

toWeekDate :: Day -> (Integer, Int, Int)
toWeekDate day = (year, (thursday + 6) `div` 7, weekdayNumber day)
  where
    (year, thursday) = toOrdinal gregorian (addDays (toInteger (4 - weekdayNumber day)) day)

weeksIn :: Integer -> Int
weeksIn year = case toWeekDate (fromDate gregorian year 12 28) of (_, week, _) -> week

-- | Clips a week or a day that is out of range.
fromWeekDate :: Integer -> Int -> Int -> Day
fromWeekDate year week weekday = addDays (toInteger offset) inFirstWeek
  where
    inFirstWeek = fromDate gregorian year 1 4
    offset = 7 * (clip 1 (weeksIn year) week - 1) + clip 1 7 weekday - weekdayNumber inFirstWeek

fromWeekDateValid :: Integer -> Int -> Int -> Maybe Day
fromWeekDateValid year week weekday = fromWeekDate year <$> inside 1 (weeksIn year) week <*> inside 1 7 weekday

showWeekDate :: Day -> String
showWeekDate day = case toWeekDate day of
  (year, week, weekday) -> showPadded 4 year ++ "-W" ++ showPadded 2 week ++ '-' : show weekday
