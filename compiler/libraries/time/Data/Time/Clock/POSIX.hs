-- | Time as seconds since 1970, without leap seconds.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, systemToPOSIXTime, getPOSIXTime
  , getCurrentTime
  ) where

import Data.Fixed (divMod')
import Data.Time.Clock.System
import Data.Time.Internal.Calendar
import Data.Time.Internal.Types

type POSIXTime = NominalDiffTime

posixDayLength :: NominalDiffTime
posixDayLength = 86400

posixSecondsToUTCTime :: POSIXTime -> UTCTime
posixSecondsToUTCTime (NominalDiffTime time) = case time `divMod'` 86400 of
  (days, rest) -> UTCTime (addDays days systemEpochDay) (DiffTime rest)

utcTimeToPOSIXSeconds :: UTCTime -> POSIXTime
utcTimeToPOSIXSeconds (UTCTime day (DiffTime time)) =
  fromInteger (86400 * diffDays day systemEpochDay) + NominalDiffTime (min 86400 time)

systemToPOSIXTime :: SystemTime -> POSIXTime
systemToPOSIXTime (MkSystemTime whole nanoseconds) = fromIntegral whole + fromIntegral nanoseconds / 1000000000

getPOSIXTime :: IO POSIXTime
getPOSIXTime = systemToPOSIXTime <$> getSystemTime

getCurrentTime :: IO UTCTime
getCurrentTime = systemToUTCTime <$> getSystemTime
