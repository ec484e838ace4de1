-- | Days, and the arithmetic that the Gregorian and the Julian calendar share.
module Data.Time.Internal.Calendar where

import Control.DeepSeq (NFData (..))
import Data.Data (Data)
import Data.Ix (Ix)
import Data.Time.Calendar.MonthDay
import Data.Time.Internal.Digits
import Text.ParserCombinators.ReadP (ReadP, char, pfail)

-- | Counted from 17 November 1858.
newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer}
  deriving (Eq, Ord, Enum, Ix, NFData, Data)

instance Show Day where
  show = showDate gregorian

instance Read Day where
  readsPrec = readBy readDay

readDay :: ReadP Day
readDay = do
  date <- fromDateValid gregorian <$> signed natural <* char '-' <*> digits 2 <* char '-' <*> digits 2
  maybe pfail pure date

addDays :: Integer -> Day -> Day
addDays days (ModifiedJulianDay day) = ModifiedJulianDay (day + days)

diffDays :: Day -> Day -> Integer
diffDays (ModifiedJulianDay later) (ModifiedJulianDay earlier) = later - earlier

data CalendarDiffDays = CalendarDiffDays {cdMonths :: Integer, cdDays :: Integer}
  deriving (Eq, Data)

instance Semigroup CalendarDiffDays where
  CalendarDiffDays a b <> CalendarDiffDays c d = CalendarDiffDays (a + c) (b + d)

instance Monoid CalendarDiffDays where
  mempty = CalendarDiffDays 0 0

instance Show CalendarDiffDays where
  show (CalendarDiffDays months days) = "P" ++ show months ++ "M" ++ show days ++ "D"

-- | A calendar is given by the first day of each year.
newtype Calendar = Calendar {newYear :: Integer -> Day}

gregorian, julian :: Calendar
gregorian =
  Calendar (\year -> let y = year - 1 in ModifiedJulianDay (365 * y + y `div` 4 - y `div` 100 + y `div` 400 - 678575))
julian = Calendar (\year -> let y = year - 1 in ModifiedJulianDay (365 * y + y `div` 4 - 678577))

yearLength :: Calendar -> Integer -> Int
yearLength calendar year = fromInteger (diffDays (newYear calendar (year + 1)) (newYear calendar year))

isLeap :: Calendar -> Integer -> Bool
isLeap calendar year = yearLength calendar year == 366

toOrdinal :: Calendar -> Day -> (Integer, Int)
toOrdinal calendar day = (year, fromInteger (diffDays day (newYear calendar year)) + 1)
  where
    fourCenturies = diffDays (newYear calendar 401) (newYear calendar 1)
    estimate = diffDays day (newYear calendar 1) * 400 `div` fourCenturies + 2
    year = until (\candidate -> newYear calendar candidate <= day) pred estimate

fromOrdinal :: Calendar -> Integer -> Int -> Day
fromOrdinal calendar year ordinal =
  addDays (toInteger (clip 1 (yearLength calendar year) ordinal - 1)) (newYear calendar year)

fromOrdinalValid :: Calendar -> Integer -> Int -> Maybe Day
fromOrdinalValid calendar year = fmap (fromOrdinal calendar year) . inside 1 (yearLength calendar year)

showOrdinal, showDate :: Calendar -> Day -> String
showOrdinal calendar day =
  case toOrdinal calendar day of (year, ordinal) -> showPadded 4 year ++ '-' : showPadded 3 ordinal
showDate calendar day = case toDate calendar day of
  (year, month, date) -> showPadded 4 year ++ '-' : showPadded 2 month ++ '-' : showPadded 2 date

toDate :: Calendar -> Day -> (Integer, Int, Int)
toDate calendar day = (year, month, date)
  where
    (year, ordinal) = toOrdinal calendar day
    (month, date) = dayOfYearToMonthAndDay (isLeap calendar year) ordinal

fromDate :: Calendar -> Integer -> Int -> Int -> Day
fromDate calendar year month = fromOrdinal calendar year . monthAndDayToDayOfYear (isLeap calendar year) month

fromDateValid :: Calendar -> Integer -> Int -> Int -> Maybe Day
fromDateValid calendar year month =
  fmap (fromOrdinal calendar year) . monthAndDayToDayOfYearValid (isLeap calendar year) month

-- | What becomes of a day of the month that the new month lacks.
data Excess = Clip | RollOver

-- | The months since the year 0, and the day of the month.
monthNumber :: Calendar -> Day -> (Integer, Int)
monthNumber calendar day = case toDate calendar day of (year, month, date) -> (12 * year + toInteger month - 1, date)

addMonths, addYears :: Calendar -> Excess -> Integer -> Day -> Day
addMonths calendar excess months day = case excess of
  Clip -> inNewMonth date
  RollOver -> addDays (toInteger date - 1) (inNewMonth 1)
  where
    (number, date) = monthNumber calendar day
    (year, month) = (number + months) `divMod` 12
    inNewMonth = fromDate calendar year (fromInteger month + 1)
addYears calendar excess years = addMonths calendar excess (12 * years)

addDuration :: Calendar -> Excess -> CalendarDiffDays -> Day -> Day
addDuration calendar excess (CalendarDiffDays months days) = addDays days . addMonths calendar excess months

-- | The whole months from the second day to the first, and the days that remain.
diffDuration :: Calendar -> Excess -> Day -> Day -> CalendarDiffDays
diffDuration calendar excess end start = CalendarDiffDays months (diffDays end (addMonths calendar excess months start))
  where
    (endMonth, endDate) = monthNumber calendar end
    (startMonth, startDate) = monthNumber calendar start
    months
      | end >= start && endDate < startDate = endMonth - startMonth - 1
      | end < start && endDate > startDate = endMonth - startMonth + 1
      | otherwise = endMonth - startMonth

-- | Enumerations go round and round the week.
data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
  deriving (Eq, Show, Read, Data)

instance Enum DayOfWeek where
  toEnum number = [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday] !! (number `mod` 7)
  fromEnum weekday = until ((== weekday) . toEnum) succ 1
  enumFromTo first = enumFromThenTo first (succ first)
  enumFromThenTo first second final =
    case break (== final) (enumFromThen first second) of (earlier, _) -> earlier ++ [final]

dayOfWeek :: Day -> DayOfWeek
dayOfWeek = toEnum . weekdayNumber

-- | From 1 for Monday to 7 for Sunday.
weekdayNumber :: Day -> Int
weekdayNumber (ModifiedJulianDay day) = fromInteger ((day + 2) `mod` 7) + 1
