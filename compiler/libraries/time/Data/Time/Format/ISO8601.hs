-- | The formats of ISO 8601, each of which both writes and reads.
module Data.Time.Format.ISO8601
  ( Format, formatShowM, formatShow, formatReadP, formatParseM, ISO8601 (..), iso8601Show, iso8601ParseM
  , FormatExtension (..), formatReadPExtension, parseFormatExtension
  , calendarFormat, yearMonthFormat, yearFormat, centuryFormat, ordinalDateFormat, weekDateFormat, yearWeekFormat
  , expandedCalendarFormat, expandedYearMonthFormat, expandedYearFormat, expandedCenturyFormat
  , expandedOrdinalDateFormat, expandedWeekDateFormat, expandedYearWeekFormat
  , timeOfDayFormat, hourMinuteFormat, hourFormat, withTimeDesignator, withUTCDesignator
  , timeOffsetFormat, timeOfDayAndOffsetFormat, localTimeFormat, zonedTimeFormat, utcTimeFormat
  , dayAndTimeFormat, timeAndOffsetFormat, durationDaysFormat, durationTimeFormat
  , alternativeDurationDaysFormat, alternativeDurationTimeFormat, intervalFormat, recurringIntervalFormat
  ) where

import Control.Monad (guard)
import Data.Fixed (Pico, showFixed)
import Data.Maybe (fromMaybe)
import Data.Time.Calendar
import Data.Time.Calendar.OrdinalDate
import Data.Time.Calendar.WeekDate
import Data.Time.Internal.Digits
import Data.Time.Internal.Types
import Data.Time.LocalTime (daysAndTimeOfDayToTime, timeToDaysAndTimeOfDay)
import Text.ParserCombinators.ReadP

data Format t = Format {formatShowM :: t -> Maybe String, formatReadP :: ReadP t}

formatShow :: Format t -> t -> String
formatShow format = fromMaybe (errorWithoutStackTrace "formatShow: bad value") . formatShowM format

formatParseM :: MonadFail m => Format t -> String -> m t
formatParseM = parseAll . formatReadP

parseAll :: MonadFail m => ReadP t -> String -> m t
parseAll parser input = case readP_to_S (parser <* eof) input of
  [(value, _)] -> pure value
  [] -> fail ("no parse of " ++ show input)
  _ -> fail ("multiple parses of " ++ show input)

class ISO8601 t where
  iso8601Format :: Format t

instance ISO8601 Day where iso8601Format = calendarFormat ExtendedFormat
instance ISO8601 TimeOfDay where iso8601Format = timeOfDayFormat ExtendedFormat
instance ISO8601 TimeZone where iso8601Format = timeOffsetFormat ExtendedFormat
instance ISO8601 LocalTime where iso8601Format = localTimeFormat iso8601Format iso8601Format
instance ISO8601 ZonedTime where iso8601Format = zonedTimeFormat iso8601Format iso8601Format ExtendedFormat
instance ISO8601 UTCTime where iso8601Format = utcTimeFormat iso8601Format iso8601Format
instance ISO8601 CalendarDiffDays where iso8601Format = durationDaysFormat
instance ISO8601 CalendarDiffTime where iso8601Format = durationTimeFormat

iso8601Show :: ISO8601 t => t -> String
iso8601Show = formatShow iso8601Format

iso8601ParseM :: (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM = formatParseM iso8601Format

-- | With or without the hyphens and colons.
data FormatExtension = ExtendedFormat | BasicFormat

formatReadPExtension :: (FormatExtension -> Format t) -> ReadP t
formatReadPExtension format = formatReadP (format ExtendedFormat) +++ formatReadP (format BasicFormat)

parseFormatExtension :: MonadFail m => (FormatExtension -> Format t) -> String -> m t
parseFormatExtension = parseAll . formatReadPExtension

-- * Combinators

-- | Takes how to make a value of what is read, and how to take one apart.
through :: (a -> Maybe b) -> (b -> a) -> Format a -> Format b
through make unmake (Format write parser) = Format (write . unmake) (parser >>= maybe pfail pure . make)

-- | Two formats with text between them.
joined :: String -> Format a -> Format b -> Format (a, b)
joined separator (Format writeA parseA) (Format writeB parseB) =
  Format (\(a, b) -> (\x y -> x ++ separator ++ y) <$> writeA a <*> writeB b)
    ((,) <$> parseA <* string separator <*> parseB)

framed :: String -> String -> Format a -> Format a
framed front back (Format write parser) =
  Format (fmap (\text -> front ++ text ++ back) . write) (string front *> parser <* string back)

hyphenated, withColon :: FormatExtension -> Format a -> Format b -> Format (a, b)
hyphenated extension = joined ['-' | ExtendedFormat <- [extension]]
withColon extension = joined [':' | ExtendedFormat <- [extension]]

-- | Exactly so many digits.
fixed :: Integral a => Int -> Format a
fixed size = Format (\value -> showPadded size value <$ guard (value >= 0 && toInteger value < 10 ^ size)) (digits size)

-- | Two digits and a fraction.
decimal :: Format Pico
decimal = Format (Just . showSeconds) (seconds (digits 2))

-- | Takes whether a positive number has a sign too.
withSign :: (Ord a, Num a) => Bool -> Format a -> Format a
withSign always (Format write parser) =
  Format (\value -> ((if value < 0 then "-" else plus) ++) <$> write (abs value))
    ((char '-' *> fmap negate parser) +++ (string plus *> parser))
  where
    plus = ['+' | always]

-- | A number and the letter of its unit, or nothing for zero.
designated :: (Eq a, Num a) => (a -> String) -> ReadP a -> Char -> Format a
designated write parser unit =
  Format (\value -> Just (if value == 0 then "" else write value ++ [unit])) ((signed parser <* char unit) +++ pure 0)

-- * Dates

yearFormat, centuryFormat :: Format Integer
yearFormat = withSign False (fixed 4)
centuryFormat = withSign False (fixed 2)

-- | The expanded formats take the number of digits, and always have a sign.
expandedYearFormat, expandedCenturyFormat :: Int -> Format Integer
expandedYearFormat = withSign True . fixed
expandedCenturyFormat = expandedYearFormat

yearMonthFormat :: Format (Integer, Int)
yearMonthFormat = joined "-" yearFormat (fixed 2)

expandedYearMonthFormat :: Int -> Format (Integer, Int)
expandedYearMonthFormat size = joined "-" (expandedYearFormat size) (fixed 2)

calendarFormat, ordinalDateFormat, weekDateFormat :: FormatExtension -> Format Day
calendarFormat = calendarWith yearFormat
ordinalDateFormat = ordinalWith yearFormat
weekDateFormat = weekDateWith yearFormat

expandedCalendarFormat, expandedOrdinalDateFormat, expandedWeekDateFormat :: Int -> FormatExtension -> Format Day
expandedCalendarFormat = calendarWith . expandedYearFormat
expandedOrdinalDateFormat = ordinalWith . expandedYearFormat
expandedWeekDateFormat = weekDateWith . expandedYearFormat

yearWeekFormat :: FormatExtension -> Format (Integer, Int)
yearWeekFormat = yearWeekWith yearFormat

expandedYearWeekFormat :: Int -> FormatExtension -> Format (Integer, Int)
expandedYearWeekFormat = yearWeekWith . expandedYearFormat

yearWeekWith :: Format Integer -> FormatExtension -> Format (Integer, Int)
yearWeekWith year extension = hyphenated extension year (framed "W" "" (fixed 2))

calendarWith, ordinalWith, weekDateWith :: Format Integer -> FormatExtension -> Format Day
calendarWith year extension =
  triple fromGregorianValid toGregorian (hyphenated extension (hyphenated extension year (fixed 2)) (fixed 2))
ordinalWith year extension = through (uncurry fromOrdinalDateValid) toOrdinalDate (hyphenated extension year (fixed 3))
weekDateWith year extension =
  triple fromWeekDateValid toWeekDate (hyphenated extension (yearWeekWith year extension) (fixed 1))

triple :: (a -> b -> c -> Maybe t) -> (t -> (a, b, c)) -> Format ((a, b), c) -> Format t
triple make unmake = through (uncurry (uncurry make)) ((\(a, b, c) -> ((a, b), c)) . unmake)

-- * Times

timeOfDayFormat, hourMinuteFormat :: FormatExtension -> Format TimeOfDay
timeOfDayFormat extension =
  triple makeTimeOfDayValid (\(TimeOfDay h m s) -> (h, m, s))
    (withColon extension (withColon extension (fixed 2) (fixed 2)) decimal)
hourMinuteFormat extension = through make unmake (withColon extension (fixed 2) decimal)
  where
    make (hour, minutes) = withinDay (3600 * fromIntegral (hour :: Int) + 60 * minutes)
    unmake (TimeOfDay hour minute second) = (hour, fromIntegral minute + second / 60)

hourFormat :: Format TimeOfDay
hourFormat = through (withinDay . (3600 *)) ((\(DiffTime time) -> time / 3600) . timeOfDayToTime) decimal

withinDay :: Pico -> Maybe TimeOfDay
withinDay = fmap (timeToTimeOfDay . DiffTime) . inside 0 (pred 86400)

withTimeDesignator, withUTCDesignator :: Format t -> Format t
withTimeDesignator = framed "T" ""
withUTCDesignator = framed "" "Z"

timeOffsetFormat :: FormatExtension -> Format TimeZone
timeOffsetFormat extension = through (Just . minutesToTimeZone) timeZoneMinutes (withSign True minutes)
  where
    minutes =
      through (\(hours, rest) -> Just (60 * hours + rest)) (`divMod` 60) (withColon extension (fixed 2) (fixed 2))

timeAndOffsetFormat :: Format t -> FormatExtension -> Format (t, TimeZone)
timeAndOffsetFormat time = joined "" time . timeOffsetFormat

timeOfDayAndOffsetFormat :: FormatExtension -> Format (TimeOfDay, TimeZone)
timeOfDayAndOffsetFormat extension = timeAndOffsetFormat (timeOfDayFormat extension) extension

dayAndTimeFormat :: Format Day -> Format time -> Format (Day, time)
dayAndTimeFormat = joined "T"

localTimeFormat :: Format Day -> Format TimeOfDay -> Format LocalTime
localTimeFormat day = through (Just . uncurry LocalTime) (\(LocalTime date time) -> (date, time)) . dayAndTimeFormat day

zonedTimeFormat :: Format Day -> Format TimeOfDay -> FormatExtension -> Format ZonedTime
zonedTimeFormat day time =
  through (Just . uncurry ZonedTime) (\(ZonedTime local zone) -> (local, zone))
    . timeAndOffsetFormat (localTimeFormat day time)

utcTimeFormat :: Format Day -> Format TimeOfDay -> Format UTCTime
utcTimeFormat day = through (Just . localTimeToUTC utc) (utcToLocalTime utc) . withUTCDesignator . localTimeFormat day

-- * Durations and intervals

durationDaysFormat :: Format CalendarDiffDays
durationDaysFormat = Format write (formatReadP plain)
  where
    plain =
      framed "P" ""
        (through make unmake (joined "" (joined "" (unit 'Y') (unit 'M')) (joined "" (unit 'W') (unit 'D'))))
    write duration = if duration == mempty then Just "P0D" else formatShowM plain duration
    make ((years, months), (weeks, days)) = Just (CalendarDiffDays (12 * years + months) (7 * weeks + days))
    unmake (CalendarDiffDays months days) = (months `quotRem` 12, (0, days))
    unit = designated show natural

durationTimeFormat :: Format CalendarDiffTime
durationTimeFormat =
  Format write (formatReadP (durationWith durationDaysFormat
    (Format (formatShowM clock) (formatReadP clock <++ pure (TimeOfDay 0 0 0)))))
  where
    write duration = case splitDuration duration of
      (days, TimeOfDay 0 0 0) -> formatShowM durationDaysFormat days
      (days, time) -> (++) <$> (if days == mempty then Just "P" else formatShowM durationDaysFormat days)
        <*> formatShowM clock time
    clock = withTimeDesignator (triple (\h m -> Just . TimeOfDay h m) (\(TimeOfDay h m s) -> (h, m, s)) units)
    units =
      joined "" (joined "" (designated show natural 'H') (designated show natural 'M'))
        (designated (showFixed True) (seconds natural) 'S')

splitDuration :: CalendarDiffTime -> (CalendarDiffDays, TimeOfDay)
splitDuration (CalendarDiffTime months time) =
  case timeToDaysAndTimeOfDay time of (days, rest) -> (CalendarDiffDays months days, rest)

durationWith :: Format CalendarDiffDays -> Format TimeOfDay -> Format CalendarDiffTime
durationWith days = through make splitDuration . joined "" days
  where
    make (CalendarDiffDays months whole, rest) = Just (CalendarDiffTime months (daysAndTimeOfDayToTime whole rest))

alternativeDurationDaysFormat :: FormatExtension -> Format CalendarDiffDays
alternativeDurationDaysFormat extension =
  framed "P" "" (triple make unmake (hyphenated extension (hyphenated extension (fixed 4) (fixed 2)) (fixed 2)))
  where
    make years months days = CalendarDiffDays . (12 * years +) <$> inside 0 12 months <*> inside 0 30 days
    unmake (CalendarDiffDays months days) = (months `quot` 12, months `rem` 12, days)

alternativeDurationTimeFormat :: FormatExtension -> Format CalendarDiffTime
alternativeDurationTimeFormat extension =
  durationWith (alternativeDurationDaysFormat extension) (withTimeDesignator (timeOfDayFormat extension))

intervalFormat :: Format a -> Format b -> Format (a, b)
intervalFormat = joined "/"

recurringIntervalFormat :: Format a -> Format b -> Format (Int, a, b)
recurringIntervalFormat start = triple (\n a b -> Just (n, a, b)) id . joined "/" (joined "/" repetitions start)
  where
    repetitions = framed "R" "" (Format (Just . show) natural)
