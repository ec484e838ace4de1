{-# LANGUAGE DerivingStrategies #-}

-- | Lengths of time, moments, times of day and zones, with the conversions that their instances need.
module Data.Time.Internal.Types where

import Control.DeepSeq (NFData (..))
import Data.Char (isAlpha, toUpper)
import Data.Data (Data)
import Data.Fixed
import Data.List (find)
import Data.Time.Internal.Calendar
import Data.Time.Internal.Digits
import Text.ParserCombinators.ReadP

-- | A length of time as a clock measures it, in seconds.
newtype DiffTime = DiffTime Pico
  deriving stock (Data)
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, NFData)

-- | A length of time that ignores leap seconds.
newtype NominalDiffTime = NominalDiffTime Pico
  deriving stock (Data)
  deriving newtype (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, NFData)

instance Show DiffTime where
  show (DiffTime value) = showFixed True value ++ "s"

instance Show NominalDiffTime where
  show (NominalDiffTime value) = show (DiffTime value)

data CalendarDiffTime = CalendarDiffTime {ctMonths :: Integer, ctTime :: NominalDiffTime}
  deriving (Eq, Data)

instance Semigroup CalendarDiffTime where
  CalendarDiffTime a b <> CalendarDiffTime c d = CalendarDiffTime (a + c) (b + d)

instance Monoid CalendarDiffTime where
  mempty = CalendarDiffTime 0 0

instance Show CalendarDiffTime where
  show (CalendarDiffTime months (NominalDiffTime time)) = "P" ++ show months ++ "MT" ++ showFixed True time ++ "S"

-- | A leap second makes the time of a day exceed 86400 seconds.
data UTCTime = UTCTime {utctDay :: Day, utctDayTime :: DiffTime}
  deriving (Eq, Ord, Data)

-- | Time by the turning of the earth, in days.
newtype UniversalTime = ModJulianDate {getModJulianDate :: Rational}
  deriving stock (Eq, Ord, Data)
  deriving newtype (NFData)

data TimeOfDay = TimeOfDay {todHour :: Int, todMin :: Int, todSec :: Pico}
  deriving (Eq, Ord, Data)

data TimeZone = TimeZone {timeZoneMinutes :: Int, timeZoneSummerOnly :: Bool, timeZoneName :: String}
  deriving (Eq, Ord, Data)

data LocalTime = LocalTime {localDay :: Day, localTimeOfDay :: TimeOfDay}
  deriving (Eq, Ord, Data)

data ZonedTime = ZonedTime {zonedTimeToLocalTime :: LocalTime, zonedTimeZone :: TimeZone}
  deriving (Data)

instance NFData UTCTime where rnf (UTCTime day time) = rnf (day, time)
instance NFData TimeOfDay where rnf (TimeOfDay hour minute second) = rnf (hour, minute, second)
instance NFData TimeZone where rnf (TimeZone minutes summer name) = rnf (minutes, summer, name)
instance NFData LocalTime where rnf (LocalTime day time) = rnf (day, time)
instance NFData ZonedTime where rnf (ZonedTime time zone) = rnf (time, zone)

-- * Conversions

utc :: TimeZone
utc = TimeZone 0 False "UTC"

minutesToTimeZone :: Int -> TimeZone
minutesToTimeZone minutes = TimeZone minutes False ""

-- | The zones of RFC 822.
commonZones :: [TimeZone]
commonZones =
  TimeZone 0 False "UT" : TimeZone 0 False "GMT"
    : concat [[TimeZone (60 * hours) False (c : "ST"), TimeZone (60 * hours + 60) True (c : "DT")]
             | (c, hours) <- zip "ECMP" [-5, -6 ..]]

makeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
makeTimeOfDayValid hour minute second =
  TimeOfDay <$> inside 0 23 hour <*> inside 0 59 minute <*> inside 0 (pred 61) second

-- | What lies beyond a whole day becomes leap seconds.
timeToTimeOfDay :: DiffTime -> TimeOfDay
timeToTimeOfDay (DiffTime time)
  | time >= 86400 = TimeOfDay 23 59 (time - 86340)
  | (minutes, second) <- time `divMod'` 60 = uncurry TimeOfDay (minutes `divMod` 60) second

timeOfDayToTime :: TimeOfDay -> DiffTime
timeOfDayToTime (TimeOfDay hour minute second) = DiffTime (60 * fromIntegral (60 * hour + minute) + second)

-- | Also gives by how many days the date changes.
utcToLocalTimeOfDay, localToUTCTimeOfDay :: TimeZone -> TimeOfDay -> (Integer, TimeOfDay)
utcToLocalTimeOfDay zone (TimeOfDay hour minute second) =
  (toInteger days, uncurry TimeOfDay (minutes `divMod` 60) second)
  where
    (days, minutes) = (60 * hour + minute + timeZoneMinutes zone) `divMod` 1440
localToUTCTimeOfDay = utcToLocalTimeOfDay . minutesToTimeZone . negate . timeZoneMinutes

utcToLocalTime :: TimeZone -> UTCTime -> LocalTime
utcToLocalTime zone (UTCTime day time) = case utcToLocalTimeOfDay zone (timeToTimeOfDay time) of
  (days, local) -> LocalTime (addDays days day) local

localTimeToUTC :: TimeZone -> LocalTime -> UTCTime
localTimeToUTC zone (LocalTime day local) = case localToUTCTimeOfDay zone local of
  (days, time) -> UTCTime (addDays days day) (timeOfDayToTime time)

utcToZonedTime :: TimeZone -> UTCTime -> ZonedTime
utcToZonedTime zone time = ZonedTime (utcToLocalTime zone time) zone

zonedTimeToUTC :: ZonedTime -> UTCTime
zonedTimeToUTC (ZonedTime local zone) = localTimeToUTC zone local

timeOfDayToDayFraction :: TimeOfDay -> Rational
timeOfDayToDayFraction time = toRational (timeOfDayToTime time) / 86400

dayFractionToTimeOfDay :: Rational -> TimeOfDay
dayFractionToTimeOfDay part = timeToTimeOfDay (fromRational (86400 * part))

-- | Takes a longitude in degrees east.
ut1ToLocalTime :: Rational -> UniversalTime -> LocalTime
ut1ToLocalTime longitude (ModJulianDate date) = case (date + longitude / 360) `divMod'` 1 of
  (day, part) -> LocalTime (ModifiedJulianDay day) (dayFractionToTimeOfDay part)

localTimeToUT1 :: Rational -> LocalTime -> UniversalTime
localTimeToUT1 longitude (LocalTime (ModifiedJulianDay day) time) =
  ModJulianDate (fromInteger day + timeOfDayToDayFraction time - longitude / 360)

-- * Text

timeZoneOffsetString :: TimeZone -> String
timeZoneOffsetString = timeZoneOffsetString' (Just '0')

-- | Takes the character that pads the number to four digits, if any.
timeZoneOffsetString' :: Maybe Char -> TimeZone -> String
timeZoneOffsetString' padding zone = sign : maybe "" (replicate (4 - length number)) padding ++ number
  where
    (sign, hours, minutes) = offsetParts zone
    number = show (100 * hours + minutes)

offsetParts :: TimeZone -> (Char, Int, Int)
offsetParts (TimeZone minutes _ _) = (if minutes < 0 then '-' else '+', abs minutes `div` 60, abs minutes `mod` 60)

instance Show TimeOfDay where
  show (TimeOfDay hour minute second) = showPadded 2 hour ++ ':' : showPadded 2 minute ++ ':' : showSeconds second

instance Show TimeZone where
  show zone = if null (timeZoneName zone) then timeZoneOffsetString zone else timeZoneName zone

instance Show LocalTime where show (LocalTime day time) = show day ++ ' ' : show time
instance Show ZonedTime where show (ZonedTime local zone) = show local ++ ' ' : show zone
instance Show UTCTime where show = show . utcToZonedTime utc
instance Show UniversalTime where show = show . ut1ToLocalTime 0

instance Read TimeOfDay where readsPrec = readBy readTimeOfDay
instance Read TimeZone where readsPrec = readBy (readZone commonZones)
instance Read LocalTime where readsPrec = readBy readLocalTime
instance Read ZonedTime where readsPrec = readBy readZonedTime
instance Read UTCTime where readsPrec = readBy (zonedTimeToUTC <$> readZonedTime)
instance Read UniversalTime where readsPrec = readBy (localTimeToUT1 0 <$> readLocalTime)

readTimeOfDay :: ReadP TimeOfDay
readTimeOfDay =
  maybe pfail pure =<< makeTimeOfDayValid <$> digits 2 <* char ':' <*> digits 2 <* char ':' <*> seconds (digits 2)

readLocalTime :: ReadP LocalTime
readLocalTime = LocalTime <$> readDay <* munch1 (== ' ') <*> readTimeOfDay

readZonedTime :: ReadP ZonedTime
readZonedTime = ZonedTime <$> readLocalTime <*> ((skipSpaces *> readZone commonZones) <++ pure (minutesToTimeZone 0))

readOffset :: ReadP TimeZone
readOffset = do
  sign <- (1 <$ char '+') +++ (-1 <$ char '-')
  minutes <- (\hour minute -> 60 * hour + minute) <$> digits 2 <* optional (char ':') <*> digits 2
  pure (minutesToTimeZone (sign * minutes))

-- | An offset, or the name of one of the given zones, of UTC, or of a military zone.
readZone :: [TimeZone] -> ReadP TimeZone
readZone known = readOffset <++ (munch1 isAlpha >>= maybe pfail pure . named . map toUpper)
  where
    named name = find ((== name) . map toUpper . timeZoneName) (known ++ utc : military)
    military = [TimeZone (60 * hours) False [c] | (c, hours) <- zip "YXWVUTSRQPONZABCDEFGHIKLM" [-12 ..]]
