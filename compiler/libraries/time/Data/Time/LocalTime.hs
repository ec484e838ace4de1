-- | Time zones, and times as a clock on the wall shows them.
module Data.Time.LocalTime
  ( TimeZone (..), timeZoneOffsetString, timeZoneOffsetString', minutesToTimeZone, hoursToTimeZone, utc
  , getTimeZone, getCurrentTimeZone
  , TimeOfDay (..), midnight, midday, makeTimeOfDayValid, timeToDaysAndTimeOfDay, daysAndTimeOfDayToTime
  , utcToLocalTimeOfDay, localToUTCTimeOfDay, timeToTimeOfDay, timeOfDayToTime
  , dayFractionToTimeOfDay, timeOfDayToDayFraction
  , CalendarDiffTime (..), calendarTimeDays, calendarTimeTime, scaleCalendarDiffTime
  , LocalTime (..), addLocalTime, diffLocalTime, utcToLocalTime, localTimeToUTC, ut1ToLocalTime, localTimeToUT1
  , ZonedTime (..), utcToZonedTime, zonedTimeToUTC, getZonedTime, utcToLocalZonedTime
  ) where

import Data.Fixed (divMod')
import Data.Time.Calendar (CalendarDiffDays (..))
import Data.Time.Clock
import Data.Time.Clock.POSIX (utcTimeToPOSIXSeconds)
import Data.Time.Internal.Types
import GHC.Internal.CText (fileNameCode, peekTerminated)
import GHC.Ptr (Ptr, nullPtr)

hoursToTimeZone :: Int -> TimeZone
hoursToTimeZone = minutesToTimeZone . (60 *)

foreign import ccall unsafe "tenon_zone_offset" zoneOffset :: Int -> IO Int
foreign import ccall unsafe "tenon_zone_name" zoneName :: Int -> IO (Ptr ())

-- | The local zone as it was or will be at a moment.
getTimeZone :: UTCTime -> IO TimeZone
getTimeZone time = do
  let moment = floor (utcTimeToPOSIXSeconds time)
  (offset, summer) <- (`divMod` 2) <$> zoneOffset moment
  name <- zoneName moment
  if name == nullPtr
    then fail "localtime_r failed"
    else TimeZone (offset `div` 60) (summer == 1) <$> peekTerminated fileNameCode name

getCurrentTimeZone :: IO TimeZone
getCurrentTimeZone = getCurrentTime >>= getTimeZone

midnight, midday :: TimeOfDay
midnight = TimeOfDay 0 0 0
midday = TimeOfDay 12 0 0

timeToDaysAndTimeOfDay :: NominalDiffTime -> (Integer, TimeOfDay)
timeToDaysAndTimeOfDay (NominalDiffTime time) = timeToTimeOfDay . DiffTime <$> time `divMod'` 86400

daysAndTimeOfDayToTime :: Integer -> TimeOfDay -> NominalDiffTime
daysAndTimeOfDayToTime days time =
  case timeOfDayToTime time of DiffTime rest -> fromInteger days * nominalDay + NominalDiffTime rest

calendarTimeDays :: CalendarDiffDays -> CalendarDiffTime
calendarTimeDays (CalendarDiffDays months days) = CalendarDiffTime months (fromInteger days * nominalDay)

calendarTimeTime :: NominalDiffTime -> CalendarDiffTime
calendarTimeTime = CalendarDiffTime 0

scaleCalendarDiffTime :: Integer -> CalendarDiffTime -> CalendarDiffTime
scaleCalendarDiffTime factor (CalendarDiffTime months time) =
  CalendarDiffTime (factor * months) (fromInteger factor * time)

addLocalTime :: NominalDiffTime -> LocalTime -> LocalTime
addLocalTime elapsed = utcToLocalTime utc . addUTCTime elapsed . localTimeToUTC utc

diffLocalTime :: LocalTime -> LocalTime -> NominalDiffTime
diffLocalTime later earlier = diffUTCTime (localTimeToUTC utc later) (localTimeToUTC utc earlier)

getZonedTime :: IO ZonedTime
getZonedTime = getCurrentTime >>= utcToLocalZonedTime

utcToLocalZonedTime :: UTCTime -> IO ZonedTime
utcToLocalZonedTime time = (`utcToZonedTime` time) <$> getTimeZone time
